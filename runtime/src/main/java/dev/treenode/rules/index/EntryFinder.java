package dev.treenode.rules.index;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the index entries of the subtrees that a rule kept in its replacement, so that they need
 * not be read again. Nearly all are close to where they were. The search goes a little further for
 * each node that it misses, so it never costs much more than reading those nodes.
 */
final class EntryFinder {
  private static final int NEAR_WIDTH = 8;
  private static final int FREE_MISSES = 16;
  private static final int SEARCHED_PER_MISS = 3;

  /**
   * After so many new nodes, reading the rest is quicker than hashing it, and takes less memory.
   */
  private static final int MAX_MISSES = 1 << 16;

  /** The top of the subtree that is being replaced. */
  final IndexEntry top;

  /** The entries that have been marked as kept. */
  private final List<IndexEntry> kept = new ArrayList<>();

  private int lastRank;
  private boolean reordered;
  private int misses;
  private @Nullable Deque<IndexEntry> unsearched;
  private @Nullable IdentityHashMap<Object, IndexEntry> searched;

  EntryFinder(IndexEntry top) {
    this.top = top;
    top.parent = null;
  }

  /** Returns a node's entry, given the entry that stood about where the node's parent stands. */
  @Nullable IndexEntry find(Object node, IndexEntry near) {
    IndexEntry found = findWithin(near, node, 2);
    if (found == null && near != top) {
      found = findWithin(top, node, 2);
    }
    if (found == null
        && misses < MAX_MISSES
        && (misses >= FREE_MISSES || near.children.length > NEAR_WIDTH)) {
      found = findFar(node, near);
    }
    misses += found == null ? 1 : 0;
    return found;
  }

  /**
   * Marks an entry as kept and its ancestors as dropped. Returns false if it is in a subtree that
   * is kept already, since an entry has only one place.
   */
  boolean keep(IndexEntry entry) {
    IndexEntry end = entry;
    while (end != null && !end.kept && !end.dropped) {
      end = end.parent;
    }
    boolean free = end == null || !end.kept;
    // Only the old node's own children are easily seen to be in their old order.
    int rank = entry.parent == top ? entry.rank : -1;
    reordered |= !kept.isEmpty() && (lastRank < 0 || rank <= lastRank);
    lastRank = rank;
    for (IndexEntry each = entry; each != null && each != end; each = each.parent) {
      each.dropped = free && each != entry;
      each.kept = !each.dropped;
      if (each.kept) {
        kept.add(each);
      }
    }
    return free;
  }

  /** Drops what was not kept, and returns the bits of the entries that may have changed order. */
  int finish() {
    if (!top.kept) {
      top.drop();
    }
    int bits = 0;
    for (int i = 0; i < kept.size(); i++) {
      kept.get(i).kept = false;
      bits |= kept.get(i).bits;
    }
    return reordered ? bits : 0;
  }

  private static @Nullable IndexEntry findWithin(IndexEntry entry, Object node, int levels) {
    IndexEntry found = entry.node == node ? entry : null;
    int width = levels == 0 ? 0 : Math.min(entry.children.length, NEAR_WIDTH);
    for (int i = 0; found == null && i < width; i++) {
      found = findWithin(entry.children[i], node, levels - 1);
    }
    return found;
  }

  private @Nullable IndexEntry findFar(Object node, IndexEntry near) {
    if (searched == null || unsearched == null) {
      searched = new IdentityHashMap<>();
      unsearched = new ArrayDeque<>();
      unsearched.add(top);
    }
    addChildren(near, searched, unsearched);
    for (int i = 0; i < SEARCHED_PER_MISS && !unsearched.isEmpty(); i++) {
      addChildren(unsearched.remove(), searched, unsearched);
    }
    return searched.get(node);
  }

  private static void addChildren(
      IndexEntry entry,
      IdentityHashMap<Object, IndexEntry> searched,
      Deque<IndexEntry> unsearched) {
    // The array is the key that marks an entry as done, since no node can be that object.
    if (searched.put(entry.children, entry) == null) {
      for (IndexEntry child : entry.children) {
        searched.put(child.node, child);
        if (child.children.length > 0) {
          unsearched.add(child);
        }
      }
    }
  }
}
