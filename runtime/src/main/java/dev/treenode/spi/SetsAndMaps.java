package dev.treenode.spi;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds a set or a map to replace another, and keeps the old one's order and its way of comparing
 * keys.
 */
final class SetsAndMaps {
  private SetsAndMaps() {}

  /** Returns a mutable set. Of elements that are equal, the first is kept. */
  static Set<Object> set(Class<?> type, @Nullable Object old, List<?> elements) {
    Set<Object> set =
        old instanceof SortedSet<?> sorted
            ? new TreeSet<>(comparing(sorted.comparator()))
            : SortedSet.class.isAssignableFrom(type) ? new TreeSet<>() : new LinkedHashSet<>();
    set.addAll(elements);
    if (set.size() < elements.size() && old instanceof Set<?> before && isByIdentity(before)) {
      set = Collections.newSetFromMap(new IdentityHashMap<>());
      set.addAll(elements);
    }
    return set;
  }

  /** Returns a mutable map. Entries may become equal, but no value may be lost with its key. */
  @SuppressWarnings("IdentityHashMapUsage") // It replaces one.
  static Map<Object, Object> map(
      Class<?> type, @Nullable Object old, @Nullable Object[] entries, Shape values) {
    Map<Object, Object> map =
        old instanceof SortedMap<?, ?> sorted
            ? new TreeMap<>(comparing(sorted.comparator()))
            : SortedMap.class.isAssignableFrom(type) ? new TreeMap<>() : new LinkedHashMap<>();
    int lost = fill(map, entries, values);
    if (map.size() < entries.length
        && old instanceof Map<?, ?> before
        && (before instanceof IdentityHashMap<?, ?> || isByIdentity(before.keySet()))) {
      map = new IdentityHashMap<>();
      lost = fill(map, entries, values);
    }
    if (lost >= 0) {
      throw new Misfit("the key equals an earlier one, whose value differs and would be lost")
          .under(Path.EMPTY.at(lost));
    }
    return map;
  }

  /** Returns the position of an entry whose key already had another value, or -1. */
  private static int fill(Map<Object, Object> map, @Nullable Object[] entries, Shape values) {
    int lost = -1;
    for (int i = 0; i < entries.length; i++) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) Objects.requireNonNull(entries[i]);
      int size = map.size();
      Object earlier = map.put(entry.getKey(), entry.getValue());
      if (map.size() == size && lost < 0 && !Comparison.equal(values, earlier, entry.getValue())) {
        lost = i;
      }
    }
    return lost;
  }

  /** Only a container that compares by identity keeps equal keys apart. */
  private static boolean isByIdentity(Set<?> keys) {
    return !(keys instanceof SortedSet<?>) && new HashSet<>(keys).size() < keys.size();
  }

  @SuppressWarnings("unchecked") // It gets only what its container's declared type allows.
  private static @Nullable Comparator<Object> comparing(@Nullable Comparator<?> comparator) {
    return (Comparator<Object>) comparator;
  }
}
