package dev.treenode.spi;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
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
  static Set<Object> set(Class<?> type, @Nullable Object old, List<?> elements, Shape element) {
    Set<Object> set =
        old instanceof SortedSet<?> sorted
            ? new TreeSet<>(comparing(sorted.comparator()))
            : SortedSet.class.isAssignableFrom(type) ? new TreeSet<>() : new LinkedHashSet<>();
    if (set instanceof NavigableSet<Object> sorted) {
      for (int i = 0; i < elements.size(); i++) {
        if (!set.add(elements.get(i))) {
          refuseTie(element, sorted.floor(elements.get(i)), elements.get(i), i);
        }
      }
      return set;
    }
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
      Class<?> type, @Nullable Object old, @Nullable Object[] entries, Shape entry) {
    Map<Object, Object> map =
        old instanceof SortedMap<?, ?> sorted
            ? new TreeMap<>(comparing(sorted.comparator()))
            : SortedMap.class.isAssignableFrom(type) ? new TreeMap<>() : new LinkedHashMap<>();
    int lost = fill(map, entries, entry);
    if (map.size() < entries.length
        && old instanceof Map<?, ?> before
        && (before instanceof IdentityHashMap<?, ?> || isByIdentity(before.keySet()))) {
      map = new IdentityHashMap<>();
      lost = fill(map, entries, entry);
    }
    if (lost >= 0) {
      throw new Misfit("the key equals an earlier one, whose value differs and would be lost")
          .under(Path.EMPTY.at(lost));
    }
    return map;
  }

  /** Returns the position of an entry whose key already had another value, or -1. */
  private static int fill(Map<Object, Object> map, @Nullable Object[] entries, Shape shape) {
    int lost = -1;
    for (int i = 0; i < entries.length; i++) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) Objects.requireNonNull(entries[i]);
      int size = map.size();
      Object earlier = map.put(entry.getKey(), entry.getValue());
      boolean merged = map.size() == size && lost < 0;
      if (merged && !Comparison.equal(shape.partShape(1), earlier, entry.getValue())) {
        lost = i;
      } else if (merged && map instanceof NavigableMap<Object, Object> sorted) {
        refuseTie(shape.partShape(0), sorted.floorKey(entry.getKey()), entry.getKey(), i);
      }
    }
    return lost;
  }

  /** A sorted container keeps one of two elements that its comparator ties, equal or not. */
  private static void refuseTie(
      Shape shape, @Nullable Object kept, @Nullable Object dropped, int position) {
    if (!Comparison.equal(shape, kept, dropped)) {
      throw new Misfit(
              "the comparator ties it with an earlier one that differs, so it would be lost")
          .under(Path.EMPTY.at(position));
    }
  }

  /**
   * Returns what a component of a type holds for a new set or map: an unmodifiable one, if that
   * fits. A serializer can restore a comparator, or comparison by identity, only in the JDK's plain
   * classes, so those stay plain where the old container was.
   */
  static Object finished(Class<?> type, @Nullable Object old, Object made) {
    Object unmodifiable;
    if (made instanceof LinkedHashSet<?> set) {
      unmodifiable = new Rebuilt.OrderedSet<>(set);
    } else if (made instanceof LinkedHashMap<?, ?> map) {
      unmodifiable = new Rebuilt.OrderedMap<>(map);
    } else if (made instanceof NavigableSet<?> set && !(old instanceof TreeSet<?>)) {
      unmodifiable = Collections.unmodifiableNavigableSet(set);
    } else if (made instanceof NavigableMap<?, ?> map && !(old instanceof TreeMap<?, ?>)) {
      unmodifiable = Collections.unmodifiableNavigableMap(map);
    } else {
      unmodifiable = made;
    }
    return type.isInstance(unmodifiable) ? unmodifiable : made;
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
