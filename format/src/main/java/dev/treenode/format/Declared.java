package dev.treenode.format;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A declared type, in which each wildcard or unknown variable has given way to its bound.
 *
 * @param arguments the type arguments, of which a raw type has none; or an array's element type
 */
public record Declared(Class<?> raw, List<Declared> arguments) {
  static final Declared OBJECT = of(Object.class);

  static Declared of(Class<?> type) {
    return new Declared(type, type.isArray() ? List.of(of(type.getComponentType())) : List.of());
  }

  /** Returns the type of one of this type's members, or of a direct supertype. */
  Declared resolve(Type member) {
    Map<Type, Declared> bindings = new HashMap<>();
    TypeVariable<?>[] variables = raw.getTypeParameters();
    for (int i = 0; i < variables.length && i < arguments.size(); i++) {
      bindings.put(variables[i], arguments.get(i));
    }
    return resolve(member, bindings);
  }

  private static Declared resolve(Type type, Map<Type, Declared> bindings) {
    if (type instanceof ParameterizedType generic) {
      return new Declared(
          (Class<?>) generic.getRawType(),
          Stream.of(generic.getActualTypeArguments())
              .map(each -> resolve(each, bindings))
              .toList());
    } else if (type instanceof GenericArrayType array) {
      Declared element = resolve(array.getGenericComponentType(), bindings);
      return new Declared(element.raw.arrayType(), List.of(element));
    } else if (type instanceof WildcardType wildcard) {
      return resolve(wildcard.getUpperBounds()[0], bindings);
    } else if (type instanceof TypeVariable<?> variable) {
      // A bound may name its own variable, as in T extends Comparable<T>.
      Map<Type, Declared> inBound = new HashMap<>(bindings);
      Declared known = inBound.put(variable, OBJECT);
      return known != null ? known : resolve(variable.getBounds()[0], inBound);
    }
    return of((Class<?>) type);
  }

  /** Returns this type and all those above it, nearest first. Some may come more than once. */
  Stream<Declared> withSupertypes() {
    Stream<Type> direct =
        Stream.concat(
            Stream.of(raw.getGenericInterfaces()), Stream.ofNullable(raw.getGenericSuperclass()));
    return Stream.concat(
        Stream.of(this), direct.map(this::resolve).flatMap(Declared::withSupertypes));
  }

  private List<Declared> argumentsAs(Class<?> kind) {
    return withSupertypes()
        .filter(each -> each.raw == kind)
        .map(Declared::arguments)
        .findFirst()
        .orElse(List.of());
  }

  /** Returns the declared type of a container's elements, or of a map's keys or values. */
  Declared argument(Class<?> kind, int index) {
    List<Declared> found = raw.isArray() ? arguments : argumentsAs(kind);
    return index < found.size() ? found.get(index) : OBJECT;
  }

  /** Returns a subclass of this type, with the type arguments that follow from it. */
  Declared narrow(Class<?> subclass) {
    if (subclass.getTypeParameters().length == 0 || arguments.isEmpty()) {
      return of(subclass);
    }
    // Each variable is stood for by an object of its own, which is found again in the supertype.
    List<Declared> unknowns =
        Stream.of(subclass.getTypeParameters())
            .map(of(subclass)::resolve)
            .map(bound -> new Declared(bound.raw, bound.arguments))
            .toList();
    IdentityHashMap<Declared, Declared> found = new IdentityHashMap<>();
    match(new Declared(subclass, unknowns).argumentsAs(raw), arguments, found);
    return new Declared(
        subclass, unknowns.stream().map(each -> found.getOrDefault(each, each)).toList());
  }

  private static void match(
      List<Declared> patterns, List<Declared> actual, IdentityHashMap<Declared, Declared> found) {
    for (int i = 0; i < patterns.size() && i < actual.size(); i++) {
      found.put(patterns.get(i), actual.get(i));
      match(patterns.get(i).arguments, actual.get(i).arguments, found);
    }
  }
}
