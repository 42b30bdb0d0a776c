package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.TreeException;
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

  /** Returns the name of a slot, which must be one of a record's. */
  static String of(Slot<?> slot, NodeType type) {
    if (slot.owner() != type.type()) {
      throw new TreeException(slot + " is not a slot of " + type.simpleName());
    }
    return slot.component();
  }

  /** Returns whether a child lies in a component. */
  static boolean holds(String component, Path child) {
    String dotted = child.component();
    int end = component.length();
    return dotted.startsWith(component) && (end == dotted.length() || dotted.charAt(end) == '.');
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
