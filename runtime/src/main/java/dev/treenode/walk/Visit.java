package dev.treenode.walk;

import org.jspecify.annotations.Nullable;

/**
 * What came of visiting a node: the node or splice that is now in its place, and its fold result.
 */
record Visit(Object node, @Nullable Object context, Object outcome, @Nullable Object result) {
  boolean beganLike(Visit other) {
    return node == other.node && context == other.context;
  }
}
