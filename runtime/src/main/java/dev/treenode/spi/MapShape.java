package dev.treenode.spi;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A map. Its parts are its entries, in the order of iteration. */
public final class MapShape extends Shape {
  private final @Nullable Function<Map<?, ?>, ?> copier;

  /** Describes a map; {@code copier} makes one of a type from outside the JDK. */
  public MapShape(Class<?> type, Shape key, Shape value, @Nullable Function<Map<?, ?>, ?> copier) {
    super(type, List.of(new EntryShape(key, value, /* inMap= */ true)));
    this.copier = copier;
  }

  @Override
  public List<?> parts(Object value) {
    return Arrays.asList(((Map<?, ?>) value).entrySet().toArray());
  }

  @Override
  public Path pathTo(Path outer, List<?> parts, int index) {
    return outer.at(index, keyOf(parts.get(index)));
  }

  @Override
  public @Nullable List<?> pair(Object value, List<?> parts, Object other) {
    List<?> others = super.pair(value, parts, other);
    return others == null ? null : Lists.lineUp(parts, others, MapShape::keyOf);
  }

  @Override
  boolean isOrdered() {
    return false;
  }

  @Override
  public Object rebuild(Object old, @Nullable Object[] entries) {
    Map<?, ?> map =
        fill(
            old instanceof SortedMap<?, ?> sorted ? emptyLike(sorted) : new LinkedHashMap<>(),
            entries);
    if (map.size() < entries.length) {
      // Equal keys were kept apart, so the original compares them by identity.
      map = fill(new IdentityHashMap<>(), entries);
    }
    if (copier != null) {
      return copier.apply(map);
    }
    Map<?, ?> unmodifiable =
        map instanceof NavigableMap<?, ?> sorted
            ? Collections.unmodifiableNavigableMap(sorted)
            : Collections.unmodifiableMap(map);
    return type().isInstance(unmodifiable) ? unmodifiable : map;
  }

  @SuppressWarnings("unchecked") // It gets only the keys that it already compares.
  private static Map<Object, Object> emptyLike(SortedMap<?, ?> sorted) {
    return new TreeMap<>((Comparator<Object>) sorted.comparator());
  }

  private static Map<?, ?> fill(Map<Object, Object> map, @Nullable Object[] entries) {
    for (Object each : entries) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) Objects.requireNonNull(each);
      map.put(entry.getKey(), entry.getValue());
    }
    return map;
  }

  private static @Nullable Object keyOf(Object entry) {
    return ((Map.Entry<?, ?>) entry).getKey();
  }
}
