package dev.treenode.rules.index;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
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

  /** The top of the subtree that is being replaced. */
  final IndexEntry top;

  private int misses;
  private @Nullable Deque<IndexEntry> unsearched;
  private @Nullable IdentityHashMap<Object, IndexEntry> searched;

  EntryFinder(IndexEntry top) {
    this.top = top;
  }

  /** Returns a node's entry, given the entry that stood about where the node's parent stands. */
  @Nullable IndexEntry find(Object node, IndexEntry near) {
    IndexEntry found = findWithin(near, node, 2);
    if (found == null && near != top) {
      found = findWithin(top, node, 2);
    }
    if (found == null && (++misses > FREE_MISSES || near.children.length > NEAR_WIDTH)) {
      found = findFar(node, near);
    }
    return found;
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
