package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import dev.treenode.spi.Walker;
import org.jspecify.annotations.Nullable;

/** A walker through all families that dispatches on {@link Kinds}. */
class KindWalker extends Walker {
  final Kinds kinds;

  KindWalker(Kinds kinds) {
    super(false);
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

  @Override
  public final @Nullable Object map(TreeNode<?> child, boolean inner, int depth) {
    return visit(child, depth);
  }
}
