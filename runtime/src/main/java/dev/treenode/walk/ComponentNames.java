package dev.treenode.walk;

import dev.treenode.TreeException;
import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.EntryShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Path;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import java.util.List;

/** Matches the dotted names, such as {@code arms.body}, by which hooks refer to components. */
final class ComponentNames {
  private ComponentNames() {}

  /** Returns whether a child lies in a component. */
  static boolean holds(String component, Child child) {
    return startsAt(child.path().component(), 0, component);
  }

  /** Returns whether a dotted text has a part at an offset, up to a dot or its end. */
  static boolean startsAt(String dotted, int offset, String part) {
    int end = offset + part.length();
    return dotted.startsWith(part, offset) && (end == dotted.length() || dotted.charAt(end) == '.');
  }

  /** Refuses a name that no child could ever match, which would otherwise do nothing. */
  static void require(NodeType type, String component) {
    if (!declares(type, "", component)) {
      throw new TreeException(
          type.simpleName() + " has no component \"" + component + "\" that holds nodes");
    }
  }

  private static boolean declares(Shape shape, String sofar, String component) {
    List<Shape> parts = shape.declaredParts();
    for (int i = 0; i < parts.size(); i++) {
      boolean isNamed = shape instanceof Product || shape instanceof EntryShape;
      String step = isNamed ? shape.pathTo(Path.EMPTY, parts, i).component() : "";
      String name = sofar.isEmpty() || step.isEmpty() ? sofar + step : sofar + "." + step;
      if (parts.get(i).holds(Edges.ALL)
          && (name.equals(component) || declares(parts.get(i), name, component))) {
        return true;
      }
    }
    return false;
  }
}
