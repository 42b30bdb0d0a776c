package dev.treenode.rules;

import dev.treenode.TreeNode;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one node object. It holds wherever that object stands, so trees and paths can
 * share a cell, and a rewrite makes new cells as it makes new nodes.
 */
final class Cell {
  /** One for each bit of {@link #pending} but the sign. */
  static final int MAX_RULES = Long.SIZE - 1;

  static final Cell[] NO_CHILDREN = {};

  /** Stands for any small subtree with no node of any rule's class. It is never entered. */
  @SuppressWarnings("NullAway")
  static final Cell INERT = new Cell(null, null, NO_CHILDREN, 0);

  private static final long UNKNOWN = -1;
  private static final int SEARCH_WIDTH = 8;

  TreeNode<?> node;

  /** Null until the node has been read. */
  @Nullable Kind kind;

  /** Until the node has been read, the children of the one that stood in its place, as a guess. */
  Cell[] children;

  /**
   * A bit for each rule, clear if the rule has declined every node of its class in this subtree. It
   * is negative while the subtree may have unread nodes.
   */
  long pending;

  Cell(TreeNode<?> node, @Nullable Kind kind, Cell[] children, long pending) {
    this.node = node;
    this.kind = kind;
    this.children = children;
    this.pending = pending;
  }

  static Cell unread(TreeNode<?> node, Cell[] formerChildren) {
    return new Cell(node, null, formerChildren, UNKNOWN);
  }

  /** Returns a copy whose children, and then node, may be replaced. */
  Cell draft() {
    return new Cell(node, kind, children.clone(), UNKNOWN);
  }

  /** Returns whether this node has been read, and is of the class of the rule with a bit. */
  boolean matches(long bit) {
    return kind != null && (kind.ruleBits & bit) != 0;
  }

  /** Returns the index of the next child with work for a rule, or the number of children. */
  int nextPending(int from, long bit) {
    int i = from;
    while (i < children.length && (children[i].pending & bit) == 0) {
      i++;
    }
    return i;
  }

  /** Takes in what the children have learnt, and that this node was declined by some rules. */
  void update(long declined) {
    if (kind != null) {
      long possible = kind.ruleBits & ~declined;
      for (Cell child : children) {
        possible |= child.pending;
      }
      pending &= possible;
    }
  }

  /** Looks a few levels down for the cell of a node, at a bounded cost. */
  @Nullable Cell findBelow(TreeNode<?> wanted, int levels) {
    int width = Math.min(children.length, SEARCH_WIDTH);
    for (int i = 0; i < width; i++) {
      if (children[i].node == wanted) {
        return children[i];
      }
    }
    for (int i = 0; levels > 1 && i < width; i++) {
      Cell found = children[i].findBelow(wanted, levels - 1);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Returns whether {@link #findBelow} leaves some children out. */
  boolean isWide() {
    return children.length > SEARCH_WIDTH;
  }
}
