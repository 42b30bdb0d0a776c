package dev.treenode.internal.text;

import dev.treenode.spi.AdaptedShape;
import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.EntryShape;
import dev.treenode.spi.Product;
import dev.treenode.spi.Root;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slots of one node's children, in the order in which they are drawn. */
final class SlotLabels {
  private final List<Child> children = new ArrayList<>();
  private final boolean innerAreAmbiguous;
  private final boolean othersAreAmbiguous;

  SlotLabels(Root parent, boolean withInner) {
    if (withInner) {
      children.addAll(Child.allOf(parent.type(), parent.node(), Edges.INNER_CHILDREN));
    }
    children.addAll(Child.allOf(parent.type(), parent.node(), Edges.CHILDREN));
    innerAreAmbiguous = isAmbiguous(parent, Edges.INNER_CHILDREN);
    othersAreAmbiguous = isAmbiguous(parent, Edges.CHILDREN);
  }

  /** Returns the way to a child as a cursor follows it, such as {@code arms[1].body}. */
  String path(int child) {
    return children.get(child).path().toString();
  }

  /** Returns whether a child's position leaves a reader in doubt about its slot. */
  boolean isNeeded(int child) {
    return children.get(child).slot().isInner() ? innerAreAmbiguous : othersAreAmbiguous;
  }

  /** With one container of varying size and no null, the number of children settles each slot. */
  private static boolean isAmbiguous(Root parent, Edges edges) {
    return varyingContainers(parent.type(), edges) > 1
        || hasNull(parent.type(), parent.node(), edges);
  }

  private static int varyingContainers(Shape shape, Edges edges) {
    if (!shape.holds(edges) || shape instanceof SlotShape) {
      return 0;
    }
    boolean isFixed =
        shape instanceof Product || shape instanceof EntryShape || shape instanceof AdaptedShape;
    int count = isFixed ? 0 : 1;
    for (Shape part : shape.declaredParts()) {
      count += varyingContainers(part, edges);
    }
    return count;
  }

  private static boolean hasNull(Shape shape, Object value, Edges edges) {
    List<?> parts = shape.parts(value);
    for (int i = 0; i < parts.size(); i++) {
      if (shape.partShape(i).holds(edges) && isOrHasNull(shape.partShape(i), parts.get(i), edges)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOrHasNull(Shape declared, @Nullable Object part, Edges edges) {
    return part == null || hasNull(declared.of(part), part, edges);
  }
}
