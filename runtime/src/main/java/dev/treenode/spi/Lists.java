package dev.treenode.spi;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Makes the lists that shapes and traversals hand out. */
public final class Lists {
  private Lists() {}

  /** Returns an unmodifiable copy of a range. A short one needs no array. */
  @SuppressWarnings("unchecked")
  public static <T extends @Nullable Object> List<T> unmodifiable(
      @Nullable Object[] array, int from, int to) {
    if (from == to) {
      return List.of();
    }
    Object first = array[from];
    Object last = array[to - 1];
    if (to - from > 2 || first == null || last == null) {
      return unmodifiable(Arrays.copyOfRange(array, from, to));
    }
    return (List<T>) (to - from == 1 ? List.of(first) : List.of(first, last));
  }

  /** Returns an unmodifiable list of one element, which may be null. */
  public static List<?> of(@Nullable Object only) {
    return only == null ? Collections.singletonList(null) : List.of(only);
  }

  /** Returns an unmodifiable list, which may keep the array. */
  @SuppressWarnings({"unchecked", "NullAway"}) // The loop rules nulls out.
  public static <T extends @Nullable Object> List<T> unmodifiable(@Nullable Object[] elements) {
    for (Object element : elements) {
      if (element == null) {
        return (List<T>) new Rebuilt.NullableList<>(Arrays.asList(elements));
      }
    }
    // A constructor's List.copyOf does not copy this kind again.
    return (List<T>) List.of(elements);
  }

  /** Returns a list of a child, which is empty for null. */
  public static List<?> present(@Nullable Object child) {
    return child == null ? List.of() : List.of(child);
  }

  /** Returns a list of those of two children that are not null. */
  public static List<?> present(@Nullable Object first, @Nullable Object second) {
    return first == null || second == null
        ? present(first == null ? second : first)
        : List.of(first, second);
  }

  /** The same for more. */
  public static List<?> present(@Nullable Object... children) {
    List<?> all = unmodifiable(children);
    return all instanceof Rebuilt.NullableList<?> ? presentIn(all) : all;
  }

  /** Returns an unmodifiable list of the elements that are not null. */
  public static List<?> presentIn(@Nullable List<?> children) {
    if (children == null) {
      return List.of();
    }
    List<?> indexed = indexed(children, children.size());
    for (int i = 0, size = indexed.size(); i < size; i++) {
      if (indexed.get(i) == null) {
        return children.stream().filter(Objects::nonNull).toList();
      }
    }
    return List.copyOf(children);
  }

  /** Returns a list, or its copy if reading the first {@code count} elements by index is slow. */
  public static List<?> indexed(List<?> list, int count) {
    return count <= 8 || list instanceof RandomAccess ? list : new ArrayList<>(list);
  }

  /** Returns the elements of an array of any type. */
  static List<?> viewOfArray(Object value) {
    if (value instanceof int[] array) {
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
    return Arrays.asList((Object[]) value);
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
