package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import dev.treenode.spi.Walker;

/** A walker through all families that dispatches on {@link Kinds}. */
class KindWalker extends Walker {
  final Kinds kinds;

  KindWalker(Kinds kinds) {
    super(/* mayHaveOrigins= */ false, /* nodesDispatch= */ false, /* crossesFamilies= */ true);
    this.kinds = kinds;
  }

  /** Returns a stack that takes inner children as well as children. */
  static ChildStack newStack(Kinds kinds) {
    return new ChildStack(new KindWalker(kinds), 16);
  }

  @Override
  public TreeNode<?> mapChildren(TreeNode<?> node, int depth) {
    return kinds.of(node).mapChildren(node, this, depth);
  }

  @Override
  public final Walker plain(TreeNode<?> node) {
    return new KindWalker(kinds);
  }
}
