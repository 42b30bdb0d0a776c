package dev.treenode.walk;

import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.EntryShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Path;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the child that a path starts with, without listing its siblings. Threads may share it. */
final class PathFinder {

  private final Edges edges;

  /** The parts of wide containers that had to be copied to be read by position, such as maps. */
  private final Map<Object, List<?>> opened = Collections.synchronizedMap(new IdentityHashMap<>(0));

  PathFinder(Edges edges) {
    this.edges = edges;
  }

  /** Returns the child whose slot is spelled at an offset in a path, without a rank; or null. */
  @Nullable Child childAt(NodeType type, Object node, String path, int offset) {
    return within(type, node, Path.EMPTY, path, offset);
  }

  private @Nullable Child within(Shape shape, Object value, Path sofar, String path, int offset) {
    List<?> parts = partsOf(shape, value);
    int first = 0;
    int end = parts.size();
    if (end > 1 && !(shape instanceof Product || shape instanceof EntryShape)) {
      first = positionAt(path, offset + sofar.toString().length());
      end = Math.min(end, first + 1);
    }
    for (int i = first; i < end; i++) {
      Object part = parts.get(i);
      Path step = shape.pathTo(sofar, parts, i);
      String spelled = step.toString();
      if (part == null || !shape.partShape(i).holds(edges) || !path.startsWith(spelled, offset)) {
        continue;
      }
      Shape actual = shape.partShape(i).of(part);
      int after = offset + spelled.length();
      if (actual instanceof SlotShape slot) {
        if (slot.holds(edges) && (after == path.length() || path.charAt(after) == '.')) {
          return new Child(part, slot, step, -1);
        }
      } else if (actual.holds(edges) && !(actual instanceof NodeType)) {
        Child found = within(actual, part, step, path, offset);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private List<?> partsOf(Shape shape, Object value) {
    List<?> parts = opened.get(value);
    if (parts == null) {
      parts = shape.parts(value);
      if (parts != value && parts.size() >= Cursor.WIDE && !(shape instanceof Product)) {
        opened.put(value, parts);
      }
    }
    return parts;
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
}
