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
    return new ChildStack(new KindWalker(kinds), 32);
  }

  /**
   * Returns whether a node's children are the entries of a stack from {@code start} up. After a
   * rebuild they need not be, since a constructor may normalise.
   */
  static boolean holds(TreeNode<?> node, ChildStack stack, int start) {
    int end = stack.size();
    boolean same = stack.pushChildren(node) == end - start;
    for (int i = start; same && i < end; i++) {
      same = stack.get(i) == stack.get(end + i - start);
    }
    stack.truncate(end);
    return same;
  }

  @Override
  public TreeNode<?> mapChildren(TreeNode<?> node, int depth) {
    return kinds.of(node).mapChildren(node, this, depth);
  }

  @Override
  public final @Nullable Object map(TreeNode<?> child, boolean inner, int depth) {
    return visit(child, depth);
  }
}
