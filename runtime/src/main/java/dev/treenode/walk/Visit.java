package dev.treenode.walk;

import dev.treenode.TreeNode;
import org.jspecify.annotations.Nullable;

/**
 * What came of visiting a node: the node or splice that is now in its place, and its fold result.
 * Two visits are equal when they began with the same node object and the same context object.
 */
record Visit(TreeNode<?> node, @Nullable Object context, Object outcome, @Nullable Object result) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Visit that && node == that.node && context == that.context;
  }

  @Override
  public int hashCode() {
    return 31 * System.identityHashCode(context) + System.identityHashCode(node);
  }
}
