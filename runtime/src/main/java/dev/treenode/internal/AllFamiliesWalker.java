package dev.treenode.internal;

import dev.treenode.TreeNode;
import dev.treenode.spi.Walker;
import org.jspecify.annotations.Nullable;

/** A walker that goes into inner children too, all in declaration order. */
public final class AllFamiliesWalker extends Walker {
  public AllFamiliesWalker() {
    super(true);
  }

  @Override
  public TreeNode<?> mapChildren(TreeNode<?> node, int depth) {
    return Slots.mapAtDepth(node.treeNodeType(), node, this, depth);
  }

  @Override
  public @Nullable Object map(TreeNode<?> child, boolean inner, int depth) {
    return visit(child, depth);
  }

  @Override
  public Walker plain(TreeNode<?> node) {
    return new AllFamiliesWalker();
  }
}
