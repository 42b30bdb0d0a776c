package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import dev.treenode.internal.Scope;
import dev.treenode.spi.Walker;
import java.util.Arrays;

/**
 * One rule's pass over the cells that are pending for it. The rule fires on the same nodes, in the
 * same order, as in a pass that skips nothing.
 */
final class PrunedPass {
  /** The cell is as the pass found it. */
  private static final byte INTACT = 0;

  /** The cell is a top-down rule's result, which is not itself offered to the rule. */
  private static final byte REPLACEMENT = 1;

  /** The cell is a copy with new children, and its node is yet to be rebuilt. */
  private static final byte DRAFT = 2;

  private final CellReader reader;
  private final ChildStack nodes;

  // The ancestors of the current cell: each one's state, and which child leads here.
  private Cell[] parents = new Cell[32];
  private byte[] states = new byte[32];
  private int[] indices = new int[32];

  PrunedPass(Kinds kinds) {
    reader = new CellReader(kinds);
    nodes = KindWalker.newStack(kinds);
  }

  Cell rewrite(Cell root, MeteredRule rule, long bit, Scope scope) {
    boolean topDown = rule.rule.order() == Rule.Order.TOP_DOWN;
    Cell cell = root;
    int depth = 0;
    while (true) {
      byte state = INTACT;
      open(cell);
      if (topDown && cell.matches(bit)) {
        TreeNode<?> result = rule.offer(cell.node, scope);
        if (result != cell.node) {
          if (depth >= Walker.MAX_REWRITE_DEPTH) {
            throw RuleException.tooDeep(rule.rule, cell.node);
          }
          cell = reader.replace(cell, result);
          open(cell);
          state = REPLACEMENT;
        }
      }
      int index = cell.nextPending(0, bit);
      while (index == cell.children.length) {
        Cell done = topDown ? leaveDown(cell, state, bit) : leaveUp(cell, state, rule, bit, scope);
        if (depth == 0) {
          return done;
        }
        cell = parents[--depth];
        state = states[depth];
        index = indices[depth];
        if (done != cell.children[index]) {
          cell = state == DRAFT ? cell : cell.draft();
          state = DRAFT;
          cell.children[index] = done;
        }
        index = cell.nextPending(index + 1, bit);
      }
      push(depth++, cell, state, index);
      cell = cell.children[index];
    }
  }

  private void open(Cell cell) {
    if (cell.kind == null) {
      reader.open(cell);
    }
  }

  private void push(int depth, Cell cell, byte state, int index) {
    if (depth == parents.length) {
      parents = Arrays.copyOf(parents, depth + depth / 2);
      states = Arrays.copyOf(states, parents.length);
      indices = Arrays.copyOf(indices, parents.length);
    }
    parents[depth] = cell;
    states[depth] = state;
    indices[depth] = index;
  }

  private Cell leaveDown(Cell cell, byte state, long bit) {
    if (state == INTACT) {
      return markClean(cell, bit);
    } else if (state == DRAFT) {
      rebuild(cell);
    }
    cell.update(0);
    return cell;
  }

  private Cell leaveUp(Cell cell, byte state, MeteredRule rule, long bit, Scope scope) {
    // A rebuild keeps the class, but may leave the cell unread.
    boolean matches = cell.matches(bit);
    if (state == DRAFT) {
      rebuild(cell);
    }
    TreeNode<?> result = matches ? rule.offer(cell.node, scope) : cell.node;
    if (result != cell.node) {
      cell.update(0);
      return reader.replace(cell, result);
    } else if (state == INTACT) {
      return markClean(cell, bit);
    }
    cell.update(bit);
    return cell;
  }

  private static Cell markClean(Cell cell, long bit) {
    cell.pending &= ~bit;
    if (cell.pending < 0) {
      cell.update(bit);
    }
    return cell;
  }

  private void rebuild(Cell draft) {
    nodes.truncate(0);
    nodes.pushChildren(draft.node);
    for (int i = 0; i < draft.children.length; i++) {
      if (draft.children[i] != Cell.INERT) {
        nodes.set(i, draft.children[i].node);
      }
    }
    draft.node = nodes.rebuild(draft.node, 0);
    if (!KindWalker.holds(draft.node, nodes, 0)) {
      draft.kind = null;
    }
  }
}
