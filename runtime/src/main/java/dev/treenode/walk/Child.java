package dev.treenode.walk;

import dev.treenode.TreeNode;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node with its place in its parent. Walkers do not track places, so these are found on request.
 *
 * @param rank the node's position among the parent's children of all families
 */
record Child(TreeNode<?> node, Slot slot, int rank) {
  /** Returns a node's children in the order in which a walker meets them. */
  static List<Child> allOf(TreeNode<?> parent, boolean acrossFamilies) {
    Finder finder = new Finder(acrossFamilies);
    finder.inRecord(parent.treeNodeType(), parent, null);
    return finder.found;
  }

  private static final class Finder {
    private final boolean acrossFamilies;
    private final List<Child> found = new ArrayList<>(4);
    private int rank;

    Finder(boolean acrossFamilies) {
      this.acrossFamilies = acrossFamilies;
    }

    void inRecord(Product product, Object record, @Nullable Slot outer) {
      for (int i = 0; i < product.componentCount(); i++) {
        if (!(product.shape(i) instanceof Shape.Data)) {
          in(product.shape(i), product.get(record, i), Slot.named(outer, product.name(i)));
        }
      }
    }

    private void in(Shape declared, @Nullable Object value, Slot slot) {
      if (value == null) {
        return;
      }
      Shape shape = declared.of(value);
      if (shape instanceof Shape.Node node) {
        if (acrossFamilies || !node.inner()) {
          found.add(new Child((TreeNode<?>) value, slot, rank));
        }
        rank++;
      } else if (shape instanceof Shape.ListOf) {
        inEach(shape.element(), (List<?>) value, slot);
      } else if (shape instanceof Shape.ArrayOf) {
        inEach(shape.element(), Arrays.asList((Object[]) value), slot);
      } else if (shape instanceof Shape.MapOf) {
        inEach(shape.element(), ((Map<?, ?>) value).values(), slot);
      } else if (shape instanceof Shape.OptionalOf) {
        in(shape.element(), ((Optional<?>) value).orElse(null), slot);
      } else if (shape instanceof Shape.Helper helper) {
        inRecord(helper.product(), value, slot);
      } else if (shape instanceof Shape.EntryOf) {
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
        in(shape.key(), entry.getKey(), Slot.named(slot, "key"));
        in(shape.element(), entry.getValue(), Slot.named(slot, "value"));
      }
    }

    private void inEach(Shape shape, Iterable<?> elements, Slot slot) {
      int index = 0;
      for (Object element : elements) {
        in(shape, element, slot.at(index++));
      }
    }
  }
}
