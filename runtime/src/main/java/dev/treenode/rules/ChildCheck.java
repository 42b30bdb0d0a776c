package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.spi.ChildMapper;
import org.jspecify.annotations.Nullable;

/** Compares a rebuilt node's children with those supplied, since a constructor may normalise. */
final class ChildCheck extends ChildMapper {
  private @Nullable Object[] expected = Cell.NO_CHILDREN;
  private int next;
  private int end;
  private boolean same;

  ChildCheck() {
    super(/* crossesFamilies= */ true);
  }

  /** Returns whether a node's children are the very objects in a range of an array. */
  boolean holds(TreeNode<?> node, Kind kind, @Nullable Object[] children, int from, int to) {
    expected = children;
    next = from;
    end = to;
    same = true;
    kind.type.mapChildren(node, this, 0);
    return same && next == end;
  }

  @Override
  public @Nullable Object visit(@Nullable TreeNode<?> child, int depth) {
    if (child != null) {
      same &= next < end && expected[next] == child;
      next++;
    }
    return child;
  }
}
