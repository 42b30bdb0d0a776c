package dev.treenode.rules;

import dev.treenode.TreeNode;
import org.jspecify.annotations.Nullable;

/** One place in a {@link Mirror}. A node that is shared has a cell for each path. */
final class Cell {
  static final @Nullable Cell[] NO_CHILDREN = {};

  final Kind kind;
  TreeNode<?> node;
  @Nullable Cell parent;
  int index;

  /** Null for a small subtree with no node of any rule's class. */
  @Nullable Cell[] children;

  /** Only the entries of a {@link Worklist} that were made at this version still count. */
  int version;

  /** Whether a child has changed, and the node is yet to be rebuilt. */
  boolean dirty;

  /** Whether the place has gone from the tree. */
  boolean dropped;

  Cell(TreeNode<?> node, Kind kind, @Nullable Cell[] children) {
    this.kind = kind;
    this.node = node;
    this.children = children;
    for (int i = 0; i < children.length; i++) {
      Cell child = children[i];
      if (child != null) {
        child.parent = this;
        child.index = i;
      }
    }
  }

  void drop() {
    dropped = true;
    version++;
  }

  /** Drops this cell and all below it, and lets go of their nodes, as worklists still list them. */
  @SuppressWarnings("NullAway") // Each cell below this one has a parent, and none is read again.
  void dropAll() {
    Cell cell = this;
    int next = 0;
    while (true) {
      if (next < cell.children.length) {
        Cell child = cell.children[next++];
        if (child != null) {
          cell = child;
          next = 0;
        }
      } else {
        cell.drop();
        cell.node = null;
        if (cell == this) {
          return;
        }
        next = cell.index + 1;
        cell = cell.parent;
      }
    }
  }

  /** Returns the first dirty child from an index on. */
  @Nullable Cell dirtyChild(int from) {
    for (int i = from; i < children.length; i++) {
      Cell child = children[i];
      if (child != null && child.dirty) {
        return child;
      }
    }
    return null;
  }
}
