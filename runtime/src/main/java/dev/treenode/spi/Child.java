package dev.treenode.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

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
      Shape actual = holder(shape, parts, i);
      if (actual instanceof SlotShape slot) {
        found.add(new Child(parts.get(i), slot, shape.pathTo(path, parts, i), found.size()));
      } else if (actual != null) {
        addWithin(actual, parts.get(i), shape.pathTo(path, parts, i), found);
      }
    }
  }

  /**
   * Returns the child whose place is spelled at an offset in a path, without a rank; or null. It
   * does not list the child's siblings.
   *
   * @param partsOf opens a value as {@link Shape#parts} does, and may remember a costly answer
   */
  public static @Nullable Child at(
      Root parent, String path, int offset, BiFunction<Shape, Object, List<?>> partsOf) {
    Child child = within(parent.type(), parent.node(), Path.EMPTY, path, offset, partsOf);
    return child != null && child.slot.holds(parent.edges()) ? child : null;
  }

  private static @Nullable Child within(
      Shape shape,
      Object value,
      Path sofar,
      String path,
      int offset,
      BiFunction<Shape, Object, List<?>> partsOf) {
    List<?> parts = partsOf.apply(shape, value);
    boolean byPosition =
        parts.size() > 1 && !(shape instanceof Product || shape instanceof EntryShape);
    int first = byPosition ? positionAt(path, offset + sofar.toString().length()) : 0;
    for (int i = first; i < parts.size() && (i == first || !byPosition); i++) {
      Shape actual = holder(shape, parts, i);
      Path step = shape.pathTo(sofar, parts, i);
      int end = offset + step.toString().length();
      if (actual == null || !path.startsWith(step.toString(), offset)) {
        continue;
      }
      Child found =
          !(actual instanceof SlotShape slot)
              ? within(actual, parts.get(i), step, path, offset, partsOf)
              : end == path.length() || path.charAt(end) == '.'
                  ? new Child(parts.get(i), slot, step, -1)
                  : null;
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /**
   * Reads the digits after a bracket. The caller checks the spelling, so any other text gives 0.
   */
  private static int positionAt(String path, int bracket) {
    long position = 0;
    for (int i = bracket + 1; i < path.length() && Character.isDigit(path.charAt(i)); i++) {
      position = Math.min(10 * position + Character.digit(path.charAt(i), 10), 1L << 30);
    }
    return (int) position;
  }

  /** Returns the shape of a part that is a child or may hold some, and null for any other. */
  private static @Nullable Shape holder(Shape shape, List<?> parts, int index) {
    Object part = parts.get(index);
    if (part == null || !shape.partShape(index).holds(Edges.ALL)) {
      return null;
    }
    Shape actual = shape.partShape(index).of(part);
    return actual.holds(Edges.ALL) && !(actual instanceof NodeType) ? actual : null;
  }

  /** Returns the child's type. */
  public NodeType type() {
    return slot.nodeTypeOf(node);
  }
}
