package dev.treenode.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a sealed type that is not a node, but whose alternatives may hold nodes. A value
 * that is none of those alternatives is data.
 */
public final class ChoiceShape extends Shape {
  /** Describes a sealed type, by those of its alternatives that hold nodes. */
  public ChoiceShape(Class<?> type, Shape... alternatives) {
    super(type, List.of(alternatives));
  }

  private Shape alternative(Object value) {
    List<Shape> alternatives = declaredParts();
    for (int i = 0; i < alternatives.size(); i++) {
      if (alternatives.get(i).type().isInstance(value)) {
        return alternatives.get(i);
      }
    }
    return DataShape.ANY;
  }

  @Override
  public Shape of(Object value) {
    return alternative(value).of(value);
  }

  @Override
  public @Nullable Object visit(Pass pass, Object value, int depth) {
    return alternative(value).visit(pass, value, depth);
  }

  @Override
  public boolean equalParts(Object a, Object b, Comparison comparison, int depth) {
    return alternative(a).equalParts(a, b, comparison, depth);
  }

  @Override
  public long hashParts(Object value, Hasher hasher, int depth) {
    return alternative(value).hashParts(value, hasher, depth);
  }

  @Override
  void check(@Nullable Object value) {
    super.check(value);
    if (value != null) {
      alternative(value).check(value);
    }
  }
}
