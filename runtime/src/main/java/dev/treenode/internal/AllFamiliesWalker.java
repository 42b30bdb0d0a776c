package dev.treenode.internal;

import dev.treenode.TreeNode;
import dev.treenode.spi.Walker;

/** A walker that goes into inner children too, all in declaration order. */
public final class AllFamiliesWalker extends Walker {
  public AllFamiliesWalker() {
    super(/* mayHaveOrigins= */ true, /* nodesDispatch= */ true, /* crossesFamilies= */ true);
  }

  @Override
  public TreeNode<?> mapChildren(TreeNode<?> node, int depth) {
    return node.treeMapChildren(this, depth);
  }

  @Override
  public Walker plain(TreeNode<?> node) {
    return new AllFamiliesWalker();
  }
}
