package dev.treenode.walk;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A place inside one node, such as {@code arms[1].body}. It is a name, or without one a position,
 * within an outer place.
 */
record Slot(@Nullable Slot outer, @Nullable String name, int position) {
  static Slot named(@Nullable Slot outer, String name) {
    return new Slot(outer, name, -1);
  }

  Slot at(int index) {
    return new Slot(this, null, index);
  }

  /** Returns the names alone, such as {@code arms.body}. */
  String component() {
    String before = outer == null ? "" : outer.component();
    return name == null ? before : before.isEmpty() ? name : before + "." + name;
  }

  /** Returns the outermost position, or -1. */
  int index() {
    int outermost = outer == null ? -1 : outer.index();
    return outermost < 0 ? position : outermost;
  }

  boolean isIn(String component) {
    return startsAt(component(), 0, component);
  }

  @Override
  public String toString() {
    return name == null ? outer + "[" + position + "]" : outer == null ? name : outer + "." + name;
  }

  /** Returns whether a dotted text has a part at an offset, up to a dot or its end. */
  static boolean startsAt(String dotted, int offset, String part) {
    int end = offset + part.length();
    return dotted.startsWith(part, offset) && (end == dotted.length() || dotted.charAt(end) == '.');
  }

  /** Refuses a name that no child could ever match, which would otherwise do nothing. */
  static void requireComponent(TreeNode<?> node, String component) {
    NodeType type = node.treeNodeType();
    if (!declares(type, component, 0)) {
      throw new TreeException(
          type.simpleName() + " has no component \"" + component + "\" that holds nodes");
    }
  }

  private static boolean declares(Product product, String dotted, int offset) {
    for (int i = 0; i < product.componentCount(); i++) {
      if (declares(product.name(i), product.shape(i), dotted, offset)) {
        return true;
      }
    }
    return false;
  }

  private static boolean declares(String name, Shape shape, String dotted, int offset) {
    int next = offset + name.length() + 1;
    return !(shape instanceof Shape.Data)
        && startsAt(dotted, offset, name)
        && (next > dotted.length() || declares(shape, dotted, next));
  }

  private static boolean declares(Shape shape, String dotted, int offset) {
    if (shape instanceof Shape.Helper helper) {
      return declares(helper.product(), dotted, offset);
    } else if (shape instanceof Shape.OneOf oneOf) {
      return oneOf.alternatives().stream().anyMatch(each -> declares(each, dotted, offset));
    } else if (shape instanceof Shape.EntryOf) {
      return declares("key", shape.key(), dotted, offset)
          || declares("value", shape.element(), dotted, offset);
    }
    return !(shape instanceof Shape.Data) && declares(shape.element(), dotted, offset);
  }
}
