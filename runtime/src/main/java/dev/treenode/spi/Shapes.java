package dev.treenode.spi;

import java.util.List;

/** What a whole {@link Shape} amounts to. It runs as each class loads, and so uses no streams. */
final class Shapes {
  private Shapes() {}

  /** Returns how many containers and helper records lie around the deepest node in a shape. */
  static int nesting(Shape shape) {
    if (shape instanceof Shape.Helper helper) {
      return helper.product().nesting() + 1;
    }
    int deepest = -1;
    for (Shape part : parts(shape)) {
      deepest = Math.max(deepest, nesting(part));
    }
    return deepest + 1;
  }

  static boolean holdsInnerChildren(Shape shape) {
    if (shape instanceof Shape.Helper helper) {
      return helper.product().holdsInnerChildren();
    }
    boolean found = shape instanceof Shape.Node slot && slot.inner();
    for (Shape part : parts(shape)) {
      found |= holdsInnerChildren(part);
    }
    return found;
  }

  private static List<Shape> parts(Shape shape) {
    if (shape instanceof Shape.Node || shape instanceof Shape.Data) {
      return List.of();
    } else if (shape instanceof Shape.OneOf oneOf) {
      return oneOf.alternatives();
    }
    return List.of(shape.key(), shape.element());
  }
}
