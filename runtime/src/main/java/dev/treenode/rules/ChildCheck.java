package dev.treenode.rules;

import dev.treenode.TreeNode;
import org.jspecify.annotations.Nullable;

/** Compares a rebuilt node's children with those supplied, since a constructor may normalise. */
final class ChildCheck extends KindWalker {
  private @Nullable Object[] expected = Cell.NO_CHILDREN;
  private int next;
  private int end;
  private boolean same;

  ChildCheck(Kinds kinds) {
    super(kinds);
  }

  /** Returns whether a node's children are the very objects in a range of an array. */
  boolean holds(TreeNode<?> node, Kind kind, @Nullable Object[] children, int from, int to) {
    expected = children;
    next = from;
    end = to;
    same = true;
    kind.mapChildren(node, this, 0);
    return same && next == end;
  }

  @Override
  public TreeNode<?> mapChildren(TreeNode<?> child, int depth) {
    same &= next < end && expected[next] == child;
    next++;
    return child;
  }
}
