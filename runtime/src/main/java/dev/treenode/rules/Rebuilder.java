package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.spi.ChildMapper;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives a node new children, and finds out whether its constructor kept them as they were. */
final class Rebuilder extends ChildMapper {
  // Not TreeNode[], where each store would cost a search of the node's interfaces.
  private @Nullable Object[] supplied = new Object[8];
  private @Nullable Cell[] cells = Cell.NO_CHILDREN;
  private final ChildCheck check = new ChildCheck();
  private int count;

  Rebuilder() {
    super(/* crossesFamilies= */ true);
  }

  /** Returns a cell's node with the nodes of its children. */
  TreeNode<?> rebuild(Cell cell) {
    cells = cell.children;
    count = 0;
    if (supplied.length < cells.length) {
      supplied = Arrays.copyOf(supplied, 2 * cells.length);
    }
    return cell.kind.type.mapChildren(cell.node, this, 0);
  }

  /** Returns whether the node that was just rebuilt holds the children that it was given. */
  boolean keptChildren(TreeNode<?> rebuilt, Kind kind) {
    return check.holds(rebuilt, kind, supplied, 0, count);
  }

  @Override
  public @Nullable Object visit(@Nullable TreeNode<?> child, int depth) {
    if (child == null) {
      return null;
    }
    Cell cell = cells[count];
    TreeNode<?> node = cell == null ? child : cell.node;
    supplied[count++] = node;
    return node;
  }
}
