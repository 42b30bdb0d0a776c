package dev.treenode.internal.text;

import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import dev.treenode.internal.Children;
import dev.treenode.print.PrintOptions;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Walker;
import java.util.List;

/** Finds a line of an {@link Outline} by its number, with none of the work of drawing. */
public final class Numbering extends Walker {
  private final boolean withInner;

  private Numbering(boolean withInner) {
    super(/* mayHaveOrigins= */ false);
    this.withInner = withInner;
  }

  public static TreeNode<?> nodeNumbered(TreeNode<?> root, int number, PrintOptions options) {
    if (number < 0) {
      throw new IndexOutOfBoundsException("No node is numbered " + number + ": numbers start at 0");
    }
    int[] line = {-1};
    TreeNode<?> found =
        new Numbering(options.innerChildren() == PrintOptions.InnerChildren.NESTED)
            .search(root, Object.class, node -> ++line[0] == number);
    if (found == null) {
      throw new IndexOutOfBoundsException(
          "No node is numbered " + number + ": this tree's numbers are 0 to " + line[0]);
    }
    return found;
  }

  @Override
  public TreeNode<?> mapChildren(TreeNode<?> node, int depth) {
    NodeType type = node.treeNodeType();
    if (withInner && type.holdsInnerChildren()) {
      for (TreeNode<?> child : Children.<TreeNode<?>>inner(node, Object.class)) {
        visit(child, depth);
      }
    }
    return type.mapChildren(node, this, depth);
  }

  @Override
  protected ChildStack newStack(int capacity) {
    return new ChildStack(/* crossesFamilies= */ false, capacity) {
      @Override
      public int pushChildren(TreeNode<?> node) {
        List<TreeNode<?>> inner = withInner ? Children.inner(node, Object.class) : List.of();
        inner.forEach(this::push);
        return inner.size() + super.pushChildren(node);
      }
    };
  }
}
