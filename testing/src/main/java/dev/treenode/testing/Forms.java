package dev.treenode.testing;

import dev.treenode.grammar.ValueShape;
import dev.treenode.grammar.ValueShape.Kind;
import dev.treenode.testing.Settings.Target;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Form} of each type that a family reaches, once. It is for one thread. */
final class Forms {
  private record Key(@Nullable ValueShape shape, JavaType type) {}

  final Settings settings;

  /** The types and components whose generators some form has taken. */
  final Set<Target> usedTargets = new HashSet<>();

  private final Map<Key, Form> known = new HashMap<>();

  Forms(Settings settings) {
    this.settings = settings;
  }

  Form root() {
    return of(settings.family().grammar().root(), settings.root());
  }

  /** Returns the form of a shape, or of data if there is none. */
  Form of(@Nullable ValueShape given, JavaType declared) {
    JavaType type =
        given == null || given.type().isAssignableFrom(declared.raw()) || declared.isOpen()
            ? declared
            : JavaType.of(given.type());
    boolean isData = given == null || given.kind() == Kind.DATA || given.kind() == Kind.METADATA;
    if (given != null && type.isOpen() && given.type() != Object.class) {
      // Where a type argument is not known, a shape may still know its class.
      type = isData && type.equals(JavaType.UNKNOWN) ? type : JavaType.of(given.type());
    }
    return known.computeIfAbsent(new Key(isData ? null : given, type), this::make);
  }

  private Form make(Key key) {
    Kind kind = key.shape == null ? kindOfData(key.type.raw()) : key.shape.kind();
    Class<?> type = MethodType.methodType(key.type.raw()).wrap().returnType();
    Function<Random, ?> generator =
        kind == Kind.NODE ? generatorFor(type, "") : take(new Target(type, ""));
    return new Form(this, kind, key.shape, key.type, generator);
  }

  /** Returns the generator that was given for a class, or for the nearest type above it. */
  @Nullable Function<Random, ?> generatorFor(Class<?> owner, String component) {
    return settings.generators().isEmpty()
        ? null
        : Members.withSupertypes(owner)
            .filter(type -> type != Object.class)
            .flatMap(type -> Optional.ofNullable(take(new Target(type, component))).stream())
            .findFirst()
            .orElse(null);
  }

  private @Nullable Function<Random, ?> take(Target target) {
    usedTargets.add(target);
    return settings.generators().get(target);
  }

  private static Kind kindOfData(Class<?> type) {
    if (Members.canonicalConstructor(type).isPresent()) {
      return Kind.HELPER;
    } else if (type == Optional.class) {
      return Kind.OPTIONAL;
    } else if (type == Map.Entry.class) {
      return Kind.ENTRY;
    } else if (Map.class.isAssignableFrom(type)) {
      return Kind.MAP;
    } else if (Set.class.isAssignableFrom(type)) {
      return Kind.SET;
    } else if (type.isArray()
        || type == Iterable.class
        || Collection.class.isAssignableFrom(type)) {
      return Kind.LIST;
    }
    return type.isSealed() && Modifier.isAbstract(type.getModifiers()) && !type.isEnum()
        ? Kind.CHOICE
        : Kind.DATA;
  }

  /** Returns the class by which to open a value whose declared type says nothing of its parts. */
  static Class<?> classOf(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.getDeclaringClass();
    }
    for (Class<?> type : List.of(List.class, Set.class, Map.class, Map.Entry.class)) {
      if (type.isInstance(value) && !(value instanceof Record)) {
        return type;
      }
    }
    return value.getClass();
  }
}
