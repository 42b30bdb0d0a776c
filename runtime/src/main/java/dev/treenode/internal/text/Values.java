package dev.treenode.internal.text;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Opens the JDK's containers, whose own {@code toString} would reach the nodes inside them. */
final class Values {
  private Values() {}

  /** Returns any of the four kinds of optional as an {@link Optional}, and anything else as is. */
  static @Nullable Object boxOptional(@Nullable Object value) {
    if (value instanceof OptionalInt number) {
      return number.stream().boxed().findAny();
    } else if (value instanceof OptionalLong number) {
      return number.stream().boxed().findAny();
    } else if (value instanceof OptionalDouble number) {
      return number.stream().boxed().findAny();
    }
    return value;
  }

  static boolean isEmptyOptional(@Nullable Object value) {
    return boxOptional(value) instanceof Optional<?> optional && optional.isEmpty();
  }

  /** Returns whether a value is one of the commonest that hold nothing, to spare it other tests. */
  static boolean isScalar(Object value) {
    return value instanceof String
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Double
        || value instanceof Boolean;
  }

  /** Returns the elements of a collection or of any array, and null for anything else. */
  static @Nullable Collection<?> elements(Object value) {
    if (value instanceof Collection<?> collection) {
      return collection;
    } else if (value instanceof Object[] array) {
      return Arrays.asList(array);
    } else if (value instanceof int[] array) {
      return view(array.length, i -> array[i]);
    } else if (value instanceof long[] array) {
      return view(array.length, i -> array[i]);
    } else if (value instanceof double[] array) {
      return view(array.length, i -> array[i]);
    } else if (value instanceof float[] array) {
      return view(array.length, i -> array[i]);
    } else if (value instanceof short[] array) {
      return view(array.length, i -> array[i]);
    } else if (value instanceof byte[] array) {
      return view(array.length, i -> array[i]);
    } else if (value instanceof char[] array) {
      return view(array.length, i -> array[i]);
    } else if (value instanceof boolean[] array) {
      return view(array.length, i -> array[i]);
    }
    return null;
  }

  /** Returns the text of a value that cannot be opened, or nothing if making it never ends. */
  static Optional<String> opaqueText(Object value) {
    try {
      return Optional.of(String.valueOf(value.toString()));
    } catch (StackOverflowError endless) {
      // Without reflection, nothing else reveals that a user's class refers to itself.
      return Optional.empty();
    }
  }

  private static List<Object> view(int size, IntFunction<Object> element) {
    return new AbstractList<>() {
      @Override
      public Object get(int index) {
        return element.apply(index);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
