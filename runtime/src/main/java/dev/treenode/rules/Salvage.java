package dev.treenode.rules;

import dev.treenode.TreeNode;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The cells of a subtree that is being replaced, from which the replacement takes what it can. */
final class Salvage {
  private static final int SEARCH_LEVELS = 3;
  static final int SEARCH_WIDTH = 8;

  private final Cell top;
  private boolean topTaken;
  private @Nullable IdentityHashMap<TreeNode<?>, Cell> wideChildren;

  Salvage(Cell top) {
    this.top = top;
    top.parent = null;
  }

  boolean isTop(Cell cell) {
    return cell == top;
  }

  /** Looks for a node's cell near the top, at a bounded cost. */
  @Nullable Cell findNearTop(TreeNode<?> node) {
    Cell found = top.node == node ? top : findBelow(top, node, SEARCH_LEVELS);
    if (found != null || top.children.length <= SEARCH_WIDTH) {
      return found;
    }
    if (wideChildren == null) {
      wideChildren = new IdentityHashMap<>();
      for (Cell child : top.children) {
        if (child != null) {
          wideChildren.put(child.node, child);
        }
      }
    }
    return wideChildren.get(node);
  }

  /** Detaches a cell, unless it, a part of it, or something that holds it has been taken. */
  boolean take(Cell cell) {
    Cell holder = cell;
    while (holder != null && holder != top && !holder.dropped) {
      holder = holder.parent;
    }
    if (holder == null || topTaken || cell.dropped) {
      return false;
    }
    topTaken = cell == top;
    Cell parent = cell.parent;
    if (parent != null) {
      parent.children[cell.index] = null;
      cell.parent = null;
    }
    for (; parent != null && !parent.dropped; parent = parent.parent) {
      parent.drop();
    }
    return true;
  }

  /** Drops whatever was not taken. */
  void finish() {
    if (!topTaken) {
      top.dropAll();
    }
  }

  private static @Nullable Cell findBelow(Cell cell, TreeNode<?> node, int levels) {
    int width = Math.min(cell.children.length, SEARCH_WIDTH);
    for (int i = 0; i < width; i++) {
      Cell child = cell.children[i];
      if (child != null && child.node == node) {
        return child;
      }
    }
    for (int i = 0; levels > 1 && i < width; i++) {
      Cell child = cell.children[i];
      Cell found = child == null ? null : findBelow(child, node, levels - 1);
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
