package dev.treenode.rules;

import dev.treenode.TreeNode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives a node new children, and finds out whether its constructor kept them as they were. */
final class Rebuilder extends KindWalker {
  // Not TreeNode[], where each store would cost a search of the node's interfaces.
  private @Nullable Object[] supplied = new Object[8];
  private @Nullable Cell[] cells = Cell.NO_CHILDREN;
  private final ChildCheck check;
  private int count;

  Rebuilder(Kinds kinds) {
    super(kinds);
    check = new ChildCheck(kinds);
  }

  /** Returns a cell's node with the nodes of its children. */
  TreeNode<?> rebuild(Cell cell, Kind kind) {
    cells = cell.children;
    count = 0;
    if (supplied.length < cells.length) {
      supplied = Arrays.copyOf(supplied, 2 * cells.length);
    }
    return kind.mapChildren(cell.node, this, 0);
  }

  /** Returns whether the node that was just rebuilt holds the children that it was given. */
  boolean keptChildren(TreeNode<?> rebuilt, Kind kind) {
    return check.holds(rebuilt, kind, supplied, 0, count);
  }

  @Override
  public TreeNode<?> mapChildren(TreeNode<?> child, int depth) {
    Cell cell = cells[count];
    TreeNode<?> node = cell == null ? child : cell.node;
    supplied[count++] = node;
    return node;
  }
}
