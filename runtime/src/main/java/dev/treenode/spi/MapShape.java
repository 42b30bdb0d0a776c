package dev.treenode.spi;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    return others == null
        ? null
        : new Pairing(partShape(0), partShape(0).partShape(0), MapShape::keyOf)
            .lineUp(parts, others);
  }

  @Override
  public boolean isOrdered(Object value) {
    return false;
  }

  @Override
  public Object rebuild(@Nullable Object old, @Nullable Object[] entries) {
    Map<?, ?> map = SetsAndMaps.map(type(), old, entries, partShape(0));
    return copier != null ? copier.apply(map) : SetsAndMaps.finished(type(), old, map);
  }

  private static @Nullable Object keyOf(@Nullable Object entry) {
    return ((Map.Entry<?, ?>) Objects.requireNonNull(entry)).getKey();
  }
}
