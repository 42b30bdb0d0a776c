package dev.treenode.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a component that rebuilds keep, and that equality, hashes and printing leave out.
 */
public final class MetadataShape extends Shape {
  /** Describes such a component. */
  public MetadataShape(Class<?> type) {
    super(type, List.of());
  }

  @Override
  public Object visit(Pass pass, Object value, int depth) {
    return value;
  }

  @Override
  void check(@Nullable Object value) {
    new DataShape(type()).check(value);
  }
}
