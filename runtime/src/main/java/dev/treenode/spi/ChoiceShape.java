package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a type that is not a node, but whose alternatives may hold nodes. A value that is
 * none of those alternatives is data.
 */
public final class ChoiceShape extends Shape {
  private final DataShape data;
  private final Class<?> @Nullable [] dataTypes;

  /**
   * Describes a type by those of its alternatives that hold nodes. Any other value has the shape
   * {@code data}. If the type is open, {@code dataTypes} may list what those can be.
   */
  public ChoiceShape(DataShape data, Class<?> @Nullable [] dataTypes, Shape... alternatives) {
    super(data.type(), List.of(alternatives));
    this.data = data;
    this.dataTypes = dataTypes;
  }

  private Shape alternative(Object value) {
    List<Shape> alternatives = declaredParts();
    for (int i = 0; i < alternatives.size(); i++) {
      if (alternatives.get(i).type().isInstance(value)) {
        return alternatives.get(i);
      }
    }
    if (dataTypes == null) {
      return data;
    }
    for (Class<?> known : dataTypes) {
      if (known.isInstance(value)) {
        return data;
      }
    }
    throw new TreeException(
        value.getClass().getName()
            + " is a "
            + type().getName()
            + " that the family does not know, so it may hide nodes. Add its package to the family's packages, or give the family an adapter with unwrap and wrap for that type.");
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
