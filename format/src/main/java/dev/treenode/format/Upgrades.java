package dev.treenode.format;

import dev.treenode.spi.Product;
import java.io.Serializable;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the user's types have changed since old files were saved. The reader applies it as it goes.
 */
record Upgrades(List<Change> changes) implements Serializable {
  /** One change to one class. */
  sealed interface Change extends Serializable {
    Class<?> type();
  }

  record RenamedType(Class<?> type, String former) implements Change {}

  record RenamedConstant(Class<?> type, String former, Enum<?> constant) implements Change {}

  /** A component that now has another name, or with none, that was removed. */
  record FormerComponent(Class<?> type, String former, @Nullable String name) implements Change {}

  record AddedComponent(Class<?> type, String name, @Nullable Object value) implements Change {}

  /** What a former component's index is if it was removed. */
  static final int REMOVED = -1;

  Upgrades with(Change change) {
    return new Upgrades(Stream.concat(changes.stream(), Stream.of(change)).distinct().toList());
  }

  private <C extends Change> List<C> of(Class<?> type, Class<C> kind) {
    return changes.stream()
        .filter(each -> each.type() == type && kind.isInstance(each))
        .map(kind::cast)
        .toList();
  }

  Map<Class<?>, List<String>> formerTypeNames() {
    Map<Class<?>, List<String>> names = new HashMap<>();
    for (Change change : changes) {
      if (change instanceof RenamedType renamed) {
        names.computeIfAbsent(renamed.type, type -> new ArrayList<>()).add(renamed.former);
      }
    }
    return names;
  }

  Map<String, Object> formerConstants(Class<?> type) {
    Map<String, Object> constants = new HashMap<>();
    of(type, RenamedConstant.class).forEach(each -> constants.put(each.former, each.constant));
    return constants;
  }

  /** Returns the index that each former name of a component stands for. */
  Map<String, Integer> formerComponents(Class<?> type, Map<String, Integer> components) {
    Map<String, Integer> indexes = new HashMap<>();
    for (FormerComponent each : of(type, FormerComponent.class)) {
      indexes.put(
          each.former, each.name == null ? REMOVED : components.getOrDefault(each.name, REMOVED));
    }
    return indexes;
  }

  /** Returns the values of the components that old files lack, by name. */
  Map<String, @Nullable Object> addedComponents(Class<?> type) {
    Map<String, @Nullable Object> values = new HashMap<>();
    of(type, AddedComponent.class).forEach(each -> values.put(each.name, each.value));
    return values;
  }

  /** Refuses to hand a class to the mapper, which would not apply its upgrades. */
  void requireNoneForComponentsOf(Class<?> type) {
    if (!of(type, FormerComponent.class).isEmpty() || !of(type, AddedComponent.class).isEmpty()) {
      throw new Refusal(
          "%s is read by the mapper or a conversion, so the module cannot upgrade its components. Use Jackson's annotations, such as @JsonAlias."
              .formatted(type.getName()));
    }
  }

  /** Refuses an upgrade that could never apply, or that would give one name two meanings. */
  void check(Map<Class<?>, Product> described, Iterable<Class<?>> named) {
    TypeNames names = new TypeNames(described, formerTypeNames());
    Map<Object, Object> meanings = new HashMap<>();
    for (Class<?> type : named) {
      meanings.put(names.full(type), type);
    }
    for (Change change : changes) {
      Class<?> type = change.type();
      if (change instanceof RenamedType) {
        for (String former : names.former(type)) {
          Object other = meanings.putIfAbsent(former, type);
          require(other == null || other == type, change, former + " also stands for " + other);
        }
      } else if (change instanceof RenamedConstant renamed) {
        boolean isFree =
            Stream.of(type.getEnumConstants())
                .noneMatch(each -> ((Enum<?>) each).name().equals(renamed.former));
        boolean isNew = meanings.put(List.of(type, renamed.former), change) == null;
        require(isFree && isNew, change, renamed.former + " stands for another constant");
      } else {
        checkComponent(change, componentTypes(change, described.get(type)), meanings);
      }
    }
  }

  private static Map<String, Class<?>> componentTypes(Change change, @Nullable Product product) {
    Map<String, Class<?>> types = new HashMap<>();
    if (product != null) {
      IntStream.range(0, product.componentCount())
          .forEach(i -> types.put(product.name(i), product.partShape(i).type()));
    } else {
      require(change.type().isRecord(), change, "it is no record, nor a registered node or helper");
      for (RecordComponent component : change.type().getRecordComponents()) {
        types.put(component.getName(), component.getType());
      }
    }
    return types;
  }

  private static void checkComponent(
      Change change, Map<String, Class<?>> types, Map<Object, Object> meanings) {
    if (change instanceof FormerComponent each) {
      boolean isNew = meanings.put(List.of(each.type, each.former), change) == null;
      require(
          isNew && !types.containsKey(each.former),
          change,
          each.former + " stands for another component");
      require(
          each.name == null || types.containsKey(each.name),
          change,
          "it has no component " + each.name);
    } else if (change instanceof AddedComponent each) {
      Class<?> type = types.getOrDefault(each.name, void.class);
      require(type != void.class, change, "it has no component " + each.name);
      require(
          each.value == null ? !type.isPrimitive() : MapperCodec.boxed(type).isInstance(each.value),
          change,
          "the value for %s is no %s".formatted(each.name, type.getName()));
    }
  }

  private static void require(boolean holds, Change change, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(
          "Cannot upgrade " + change.type().getName() + ": " + problem);
    }
  }
}
