package dev.treenode.internal;

import dev.treenode.spi.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds the list or map that a rebuilt component holds, as its declared type allows. */
public final class Containers {
  private Containers() {}

  public static List<?> list(Shape.ListOf shape, @Nullable Object[] elements) {
    if (shape.type() == List.class) {
      return unmodifiable(elements);
    }
    UnaryOperator<List<?>> copier = shape.copier();
    return copier == null
        ? new ArrayList<>(Arrays.asList(elements))
        : copier.apply(Arrays.asList(elements));
  }

  /** Returns an unmodifiable copy of a range; a short one needs no array. */
  @SuppressWarnings("unchecked")
  static <T extends @Nullable Object> List<T> unmodifiable(
      @Nullable Object[] array, int from, int to) {
    if (from == to) {
      return List.of();
    }
    Object first = array[from];
    Object last = array[to - 1];
    if (to - from > 2 || first == null || last == null) {
      return unmodifiable(Arrays.copyOfRange(array, from, to, Object[].class));
    }
    return (List<T>) (to - from == 1 ? List.of(first) : List.of(first, last));
  }

  /** Returns an unmodifiable list, which may keep the array. */
  @SuppressWarnings({"unchecked", "NullAway"}) // The loop rules nulls out.
  static <T extends @Nullable Object> List<T> unmodifiable(@Nullable Object[] elements) {
    for (Object element : elements) {
      if (element == null) {
        return (List<T>) Collections.unmodifiableList(Arrays.asList(elements));
      }
    }
    // A constructor's List.copyOf does not copy this kind again.
    return (List<T>) List.of(elements);
  }

  /** Returns a map with the keys and order of the original, and with other values. */
  static Map<?, ?> map(Shape.MapOf shape, Map<?, ?> original, @Nullable Object[] values) {
    Map<Object, @Nullable Object> map =
        fill(
            original instanceof SortedMap<?, ?> sorted ? emptyLike(sorted) : new LinkedHashMap<>(),
            original,
            values);
    if (map.size() < values.length) {
      // Equal keys were kept apart, so the original compares them by identity.
      map = fill(new IdentityHashMap<>(), original, values);
    }
    UnaryOperator<Map<?, ?>> copier = shape.copier();
    if (copier != null) {
      return copier.apply(map);
    }
    Map<?, ?> unmodifiable =
        map instanceof NavigableMap<Object, @Nullable Object> sorted
            ? Collections.unmodifiableNavigableMap(sorted)
            : Collections.unmodifiableMap(map);
    return shape.type().isInstance(unmodifiable) ? unmodifiable : map;
  }

  @SuppressWarnings("unchecked") // It gets only the keys that it already compares.
  private static Map<Object, @Nullable Object> emptyLike(SortedMap<?, ?> sorted) {
    return new TreeMap<>((Comparator<Object>) sorted.comparator());
  }

  private static Map<Object, @Nullable Object> fill(
      Map<Object, @Nullable Object> map, Map<?, ?> original, @Nullable Object[] values) {
    int i = 0;
    for (Object key : original.keySet()) {
      map.put(key, values[i++]);
    }
    return map;
  }
}
