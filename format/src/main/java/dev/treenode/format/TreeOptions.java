package dev.treenode.format;

import dev.treenode.Tag;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code TreeModule} can be told, for either Jackson. A module is immutable, so each method
 * returns a new one. An upgrade that does not fit its class is refused with an {@link
 * IllegalArgumentException} when a mapper takes the module.
 *
 * @param <M> the class of the module
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on methods.
public interface TreeOptions<M extends TreeOptions<M>> {
  /**
   * A function that can be serialized along with a mapper, as a lambda of this type is.
   *
   * @param <T> what it takes
   * @param <R> what it gives
   */
  interface SerializableFunction<T, R> extends Function<T, R>, Serializable {}

  /**
   * Returns what the module has been told.
   *
   * @hidden
   */
  Registry registry();

  /**
   * Returns a module of the same class.
   *
   * @hidden
   */
  M withRegistry(Registry registry);

  private M with(Consumer<Registry> change) {
    return withRegistry(registry().with(change));
  }

  /**
   * Also covers these records of an open family, or of a non-sealed branch. A sealed interface
   * stands for all its records.
   *
   * @throws IllegalArgumentException if a class is not a node that has generated code
   */
  default M withNodes(Class<?>... classes) {
    return with(
        all ->
            all.addNodes(
                Stream.of(classes).flatMap(each -> GeneratedTypes.of(each, all.access)).toList()));
  }

  /**
   * Also saves these tags. Writing any other tag is an error.
   *
   * @throws IllegalArgumentException if two different tags have one name
   */
  default M withTags(Tag<?>... tags) {
    return with(all -> List.of(tags).forEach(all::addTag));
  }

  /**
   * Also saves the sorted sets and maps which have a comparator, or its reverse. The file has only
   * the name. The natural order and {@link String#CASE_INSENSITIVE_ORDER} are built in.
   *
   * @throws IllegalArgumentException if another comparator has the name
   */
  default M withComparator(String name, Comparator<?> comparator) {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(comparator, "comparator");
    return with(all -> all.orders = all.orders.with(name, comparator));
  }

  /**
   * Also accepts these classes where the declared type does not tell the class: in an {@code
   * Object}, a type variable or an interface that is not sealed.
   */
  default M withDataTypes(Class<?>... classes) {
    return with(all -> all.dataTypes.addAll(List.of(classes)));
  }

  /**
   * Saves the values of one class as those of another. This is for a node that is never opened, as
   * it has no way to be rebuilt, and for data that the mapper cannot save whole.
   *
   * @throws IllegalArgumentException if the two classes are the same
   */
  default <T, S> M withConversion(
      Class<T> type, Class<S> saved, Function<T, S> toSaved, Function<S, T> fromSaved) {
    if (type == saved) {
      throw new IllegalArgumentException(type.getName() + " cannot be saved as itself");
    }
    Registry.Conversion<T, S> how = new Registry.Conversion<>(type, saved, toSaved, fromSaved);
    return with(all -> all.conversions.put(type, how)).withDataTypes(type);
  }

  /** Does the same. The compiler picks this for lambdas, so the mapper stays serializable. */
  @SuppressWarnings({"overloads", "FunctionalInterfaceClash"}) // This one is more specific.
  default <T, S> M withConversion(
      Class<T> type,
      Class<S> saved,
      SerializableFunction<T, S> toSaved,
      SerializableFunction<S, T> fromSaved) {
    return withConversion(type, saved, (Function<T, S>) toSaved, fromSaved);
  }

  /**
   * Reads with this container in place of the old one, where an adapter's {@code wrap} takes the
   * old one. It serves each declared type that it is an instance of.
   */
  default M withEmpty(Object container) {
    Objects.requireNonNull(container, "container");
    return with(all -> all.empties.add(0, container));
  }

  /**
   * Reads a class from files in which it has a former name. If the class encloses others, this
   * serves for them too.
   *
   * @param former the end of the old name, as far back as it differs: {@code "Plus"}, {@code
   *     "Term.Plus"} or {@code "com.example.Term.Plus"}
   */
  default M withFormerName(Class<?> type, String former) {
    return upgraded(new Upgrades.RenamedType(type, Objects.requireNonNull(former, "former")));
  }

  /** Reads a component from files in which it has a former name. */
  default M withFormerName(Class<?> type, String component, String former) {
    Objects.requireNonNull(component, "component");
    return upgraded(
        new Upgrades.FormerComponent(type, Objects.requireNonNull(former, "former"), component));
  }

  /** Reads an enum's constant from files in which it has a former name. */
  default M withFormerName(Enum<?> constant, String former) {
    Objects.requireNonNull(former, "former");
    return upgraded(new Upgrades.RenamedConstant(constant.getDeclaringClass(), former, constant));
  }

  /** Gives a component this value where a file lacks it. All such records share the one object. */
  default M withAddedComponent(Class<?> type, String component, @Nullable Object value) {
    Objects.requireNonNull(component, "component");
    return upgraded(new Upgrades.AddedComponent(type, component, value));
  }

  /** Passes over a component that old files have and the class no longer does. */
  default M withRemovedComponent(Class<?> type, String former) {
    return upgraded(
        new Upgrades.FormerComponent(type, Objects.requireNonNull(former, "former"), null));
  }

  private M upgraded(Upgrades.Change change) {
    Objects.requireNonNull(change.type(), "type");
    return with(all -> all.upgrades = all.upgrades.with(change));
  }
}
