package dev.treenode.spi;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@code Map.Entry}, whose parts are its key and its value. */
public final class EntryShape extends Shape {
  private final boolean inMap;

  /** Describes an entry that stands alone. */
  public EntryShape(Shape key, Shape value) {
    this(key, value, false);
  }

  EntryShape(Shape key, Shape value, boolean inMap) {
    super(Map.Entry.class, List.of(key, value));
    this.inMap = inMap;
  }

  @Override
  public List<?> parts(Object value) {
    Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
    return Arrays.asList(entry.getKey(), entry.getValue());
  }

  @Override
  public Shape partShape(int index) {
    return declaredParts().get(index);
  }

  @Override
  public Path pathTo(Path outer, List<?> parts, int index) {
    // In a map, the position alone leads to the value.
    return index == 0 ? outer.named("key") : inMap ? outer : outer.named("value");
  }

  @Override
  public Object rebuild(@Nullable Object old, @Nullable Object[] parts) {
    return new AbstractMap.SimpleImmutableEntry<>(parts[0], parts[1]);
  }
}
