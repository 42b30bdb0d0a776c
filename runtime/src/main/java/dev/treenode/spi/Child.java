package dev.treenode.spi;

import java.util.ArrayList;
import java.util.List;

/**
 * A node with its place in its parent. Passes do not track places, so these are found on request.
 *
 * @param node the child
 * @param slot the slot that it stands in
 * @param path the way to it from its parent
 * @param rank its position among the parent's children of all families
 */
public record Child(Object node, SlotShape slot, Path path, int rank) {
  /** Returns a node's children in the order in which a pass meets them. */
  public static List<Child> allOf(NodeType type, Object parent, Edges edges) {
    List<Child> found = new ArrayList<>(4);
    addWithin(type, parent, Path.EMPTY, found);
    if (edges != Edges.ALL && type.holds(Edges.ALL)) {
      found.removeIf(child -> !child.slot.holds(edges));
    }
    return found;
  }

  private static void addWithin(Shape shape, Object value, Path path, List<Child> found) {
    List<?> parts = shape.parts(value);
    for (int i = 0; i < parts.size(); i++) {
      Object part = parts.get(i);
      if (part != null && shape.partShape(i).holds(Edges.ALL)) {
        Shape actual = shape.partShape(i).of(part);
        if (actual instanceof SlotShape slot) {
          found.add(new Child(part, slot, shape.pathTo(path, parts, i), found.size()));
        } else if (actual.holds(Edges.ALL) && !(actual instanceof NodeType)) {
          addWithin(actual, part, shape.pathTo(path, parts, i), found);
        }
      }
    }
  }

  /** Returns the child's type. */
  public NodeType type() {
    return slot.nodeTypeOf(node);
  }
}
