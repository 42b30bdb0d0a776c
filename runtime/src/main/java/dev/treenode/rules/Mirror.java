package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.Scope;
import java.util.Arrays;

/**
 * A mutable copy of a tree's shape, with a {@link Worklist} for each class that a rule takes. A
 * pass goes straight to the nodes that its rule has not yet declined, and patches the mirror as the
 * rule fires. After an exception the mirror is of no further use.
 */
final class Mirror {
  /** The least allowance for reading replacements and for listing, so small trees never count. */
  private static final int SLACK = 4096;

  private final Worklist[] worklists;
  private final CellReader reader;
  private final long size;
  private final Rebuilder rebuilder = new Rebuilder();
  private Cell root;
  private long workSinceCompacting;

  Mirror(Schedule schedule, TreeNode<?> tree) {
    worklists = schedule.newWorklists();
    reader = new CellReader(schedule.kinds, worklists);
    root = reader.cellOf(tree);
    size = reader.nodesRead();
  }

  /** Returns whether every node that a rule takes has a cell. If not, no pass may start. */
  boolean isComplete() {
    return !reader.gaveUp();
  }

  /** Catches up with a change that was made elsewhere. */
  void follow(TreeNode<?> tree) {
    if (root.node != tree) {
      long readBefore = startChanges();
      replace(root, tree);
      endChanges(readBefore);
    }
  }

  /** Returns whether a pass of a rule over a tree is known to have nothing to offer it. */
  boolean isIdle(Schedule.Seat seat, TreeNode<?> tree) {
    Worklist worklist = worklists[seat.worklist()];
    return worklist.cursors[seat.cursor()] == worklist.size && root.node == tree && isComplete();
  }

  /** Runs one pass of a rule, and returns the tree. */
  TreeNode<?> rewrite(MeteredRule rule, Schedule.Seat seat, Scope scope) {
    Worklist worklist = worklists[seat.worklist()];
    int start = worklist.cursors[seat.cursor()];
    int end = worklist.size;
    if (start < end) {
      worklist.cursors[seat.cursor()] = end;
      long readBefore = startChanges();
      if (rule.rule.order() == Rule.Order.TOP_DOWN) {
        rewriteDown(rule, worklist, start, end, scope);
      } else {
        rewriteUp(rule, worklist, start, end, scope);
      }
      rebuildDirty(root);
      endChanges(readBefore);
    }
    return root.node;
  }

  private void rewriteUp(MeteredRule rule, Worklist worklist, int start, int end, Scope scope) {
    // An ancestor of a pending cell is newer, and so is pending too.
    for (int entry = start; entry < end; entry++) {
      Cell cell = worklist.get(entry);
      if (cell != null) {
        cell = rebuildDirty(cell);
        TreeNode<?> result = rule.offer(cell.node, scope);
        if (result != cell.node) {
          replace(cell, result);
        }
      }
    }
  }

  private void rewriteDown(MeteredRule rule, Worklist worklist, int start, int end, Scope scope) {
    // Pairs of bounds: the entries that wait while those within a replacement are offered.
    int[] waiting = Worklist.NO_INTS;
    int bounds = 0;
    while (end > start || bounds > 0) {
      if (end == start) {
        end = waiting[--bounds];
        start = waiting[--bounds];
        continue;
      }
      Cell cell = worklist.get(--end);
      TreeNode<?> result = cell == null ? null : rule.offer(cell.node, scope);
      if (cell != null && result != null && result != cell.node) {
        if (bounds == waiting.length) {
          waiting = Arrays.copyOf(waiting, Math.max(8, 2 * bounds));
        }
        waiting[bounds++] = start;
        waiting[bounds++] = end;
        start = worklist.size;
        Cell replacement = replace(cell, result);
        end = worklist.size;
        if (isComplete()) {
          // This pass must not offer it, and the next one must.
          reader.list(replacement);
        } else {
          replacement.dropAll();
          replacement.node = rule.rewriteUnprunedBelow(result, scope);
        }
      }
    }
  }

  /** Puts a new node in a cell's place, and returns the cell that is then there. */
  private Cell replace(Cell old, TreeNode<?> node) {
    Cell parent = old.parent;
    int index = old.index;
    Cell cell = reader.readInPlaceOf(old, node);
    cell.parent = parent;
    cell.index = index;
    if (parent == null) {
      root = cell;
    } else {
      parent.children[index] = cell;
    }
    for (; parent != null && !parent.dirty; parent = parent.parent) {
      parent.dirty = true;
    }
    return cell;
  }

  /** Brings a subtree's nodes up to date, and returns the cell that is then at its top. */
  @SuppressWarnings("NullAway") // Each cell below the top has a parent.
  private Cell rebuildDirty(Cell top) {
    if (!top.dirty) {
      return top;
    }
    Cell cell = top;
    int from = 0;
    while (true) {
      Cell child = cell.dirtyChild(from);
      if (child != null) {
        cell = child;
        from = 0;
      } else if (cell == top) {
        return rebuild(cell);
      } else {
        from = cell.index + 1;
        cell = rebuild(cell).parent;
      }
    }
  }

  private Cell rebuild(Cell cell) {
    TreeNode<?> node = rebuilder.rebuild(cell);
    workSinceCompacting++;
    if (!rebuilder.keptChildren(node, cell.kind)) {
      cell.drop();
      return replace(cell, node);
    }
    cell.node = node;
    cell.dirty = false;
    reader.list(cell);
    return cell;
  }

  /** Bounds the reading, or a rule that fires at each level could have one subtree read at each. */
  private long startChanges() {
    reader.allow(4 * size + SLACK);
    return reader.nodesRead();
  }

  /** Lets go of dropped cells now and then, so that memory does not grow with the passes. */
  private void endChanges(long readBefore) {
    workSinceCompacting += reader.nodesRead() - readBefore;
    if (workSinceCompacting > size + SLACK) {
      workSinceCompacting = 0;
      for (Worklist worklist : worklists) {
        worklist.compact();
      }
    }
  }
}
