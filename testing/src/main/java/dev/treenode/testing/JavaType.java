package dev.treenode.testing;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A class with the type arguments that the grammar erases. They say what a {@code List<Name>}
 * holds, and keep an {@code Expr<Integer>} out of a slot for an {@code Expr<Boolean>}. An array's
 * one argument is its element.
 */
record JavaType(Class<?> raw, List<JavaType> arguments) {
  /** Stands for a type argument of a generic root, which only the caller knows. */
  private interface Unknown {}

  static final JavaType ANY = of(Object.class);
  static final JavaType UNKNOWN = of(Unknown.class);

  /** A node such as {@code Wrap<T>(Expr<List<T>> inner)} would otherwise make types for ever. */
  private static final int MAX_NESTING = 6;

  static JavaType of(Class<?> raw) {
    return new JavaType(raw, raw.isArray() ? List.of(of(raw.componentType())) : List.of());
  }

  static JavaType ofRoot(Class<?> raw) {
    return new JavaType(raw, Collections.nCopies(raw.getTypeParameters().length, UNKNOWN));
  }

  JavaType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : ANY;
  }

  boolean isOpen() {
    return equals(ANY) || equals(UNKNOWN);
  }

  /** Returns the type of a member of this class. */
  JavaType resolve(Type member) {
    return expand(member, MAX_NESTING).cut(MAX_NESTING);
  }

  private JavaType expand(Type type, int levels) {
    if (levels == 0) {
      return ANY;
    } else if (type instanceof ParameterizedType generic) {
      return new JavaType(
          (Class<?>) generic.getRawType(),
          Stream.of(generic.getActualTypeArguments())
              .map(each -> expand(each, levels - 1))
              .toList());
    } else if (type instanceof GenericArrayType array) {
      JavaType element = expand(array.getGenericComponentType(), levels - 1);
      Class<?> erased = element.isOpen() ? Object.class : element.raw;
      return new JavaType(erased.arrayType(), List.of(element));
    } else if (type instanceof WildcardType wildcard) {
      return expand(wildcard.getUpperBounds()[0], levels);
    } else if (type instanceof TypeVariable<?> variable) {
      int index = List.of(raw.getTypeParameters()).indexOf(variable);
      return index < 0 || argument(index).equals(ANY)
          ? expand(variable.getBounds()[0], levels - 1)
          : argument(index);
    }
    return of((Class<?>) type);
  }

  private JavaType cut(int levels) {
    return levels == 0
        ? ANY
        : new JavaType(raw, arguments.stream().map(each -> each.cut(levels - 1)).toList());
  }

  /** Returns a subclass with the arguments that follow from this type's, or null if they clash. */
  @Nullable JavaType narrowTo(Class<?> subclass) {
    if (subclass == raw) {
      return this;
    }
    List<@Nullable Type> supertypes = new ArrayList<>(List.of(subclass.getGenericInterfaces()));
    supertypes.add(subclass.getGenericSuperclass());
    for (Type supertype : supertypes) {
      Class<?> above = supertype == null || arguments.isEmpty() ? null : ANY.resolve(supertype).raw;
      if (supertype != null && above != null && raw.isAssignableFrom(above)) {
        JavaType parent = narrowTo(above);
        Map<Type, JavaType> bound = new HashMap<>();
        return parent == null || !parent.matches(supertype, bound)
            ? null
            : new JavaType(
                subclass,
                Stream.of(subclass.getTypeParameters())
                    .map(each -> bound.getOrDefault(each, ANY))
                    .toList());
      }
    }
    return of(subclass);
  }

  private boolean matches(Type pattern, Map<Type, JavaType> bound) {
    if (pattern instanceof TypeVariable<?> variable) {
      JavaType earlier = bound.computeIfAbsent(pattern, unseen -> this);
      return isOpen()
          || ((earlier.isOpen() || earlier.equals(this))
              && Stream.of(variable.getBounds())
                  .map(each -> ANY.resolve(each).raw)
                  .allMatch(limit -> limit.isAssignableFrom(raw) || raw.isAssignableFrom(limit)));
    } else if (pattern instanceof GenericArrayType array && raw.isArray()) {
      return argument(0).matches(array.getGenericComponentType(), bound);
    } else if (pattern instanceof ParameterizedType generic && generic.getRawType() == raw) {
      Type[] patterns = generic.getActualTypeArguments();
      for (int i = 0; i < patterns.length; i++) {
        if (!argument(i).matches(patterns[i], bound)) {
          return false;
        }
      }
      return true;
    }
    return isOpen() || raw.isAssignableFrom(ANY.resolve(pattern).raw);
  }
}
