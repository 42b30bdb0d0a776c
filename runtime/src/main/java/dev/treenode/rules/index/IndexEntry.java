package dev.treenode.rules.index;

import dev.treenode.rules.index.ClassBits.TypeBits;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the index knows of the subtree at one place. It is updated as its node is rebuilt. */
final class IndexEntry {
  static final IndexEntry[] NO_CHILDREN = {};

  /** The size of the largest subtree that can do without an entry. */
  static final int MAX_OMITTED = 32;

  private static final Object NO_NODE = new Object();

  @SuppressWarnings("NullAway") // No pass goes into one, so it needs no type.
  private static final IndexEntry[] OMITTED =
      IntStream.rangeClosed(0, MAX_OMITTED)
          .mapToObj(size -> new IndexEntry(NO_NODE, null, NO_CHILDREN, 0, size, 0))
          .toArray(IndexEntry[]::new);

  Object node;

  /** It never changes, but a final field would cost each entry a memory barrier. */
  TypeBits own;

  /** One for each child and inner child, in the order of a traversal. */
  IndexEntry[] children;

  @Nullable IndexEntry parent;

  /** The position among the parent's children. */
  int rank;

  /** The bits of every node in the subtree. */
  int bits;

  /** The nodes in the subtree, with a shared one counted for each path. */
  int size;

  /** The number of the last pass that changed the subtree. */
  int pass;

  /** Whether something below has changed, so that the node has yet to be rebuilt. */
  boolean outdated;

  /** Whether a replacement has put this out of the tree. */
  boolean dropped;

  IndexEntry(Object node, TypeBits own, IndexEntry[] children, int bits, int size, int pass) {
    this.node = node;
    this.own = own;
    this.children = children;
    this.bits = bits;
    this.size = size;
    this.pass = pass;
  }

  /** Returns what stands, in every index, for a small subtree with no node of any rule's class. */
  static IndexEntry omitted(int size) {
    return OMITTED[size];
  }

  boolean isOmitted() {
    return own == null;
  }

  NodeType type() {
    return own.type();
  }

  Root root() {
    return new Root(type(), node, Edges.ALL);
  }

  /** Returns whether the subtree may have a node of a class that was made in or after a pass. */
  boolean has(int bit, int sincePass) {
    return (bits & bit) != 0 && pass >= sincePass;
  }

  /** Returns the first such child from a position on, or null. */
  @Nullable IndexEntry childWith(int classes, int sincePass, int from) {
    for (int i = from; i < children.length; i++) {
      if (children[i].has(classes, sincePass)) {
        return children[i];
      }
    }
    return null;
  }

  /** Returns the next entry in post-order whose subtree may have a class, or null. */
  @Nullable IndexEntry next(int bit) {
    IndexEntry next = parent;
    IndexEntry child = next == null ? null : next.childWith(bit, 0, rank + 1);
    for (; child != null; child = child.childWith(bit, 0, 0)) {
      next = child;
    }
    return next;
  }

  void setChild(int position, IndexEntry child) {
    children[position] = child;
    if (!child.isOmitted()) {
      child.parent = this;
      child.rank = position;
    }
  }

  /** Drops all of this subtree that no other entry has taken over, and lets go of its nodes. */
  void drop() {
    // The parents are no longer needed, so they link the entries that wait their turn.
    for (IndexEntry entry = this; entry != null; ) {
      IndexEntry next = entry == this ? null : entry.parent;
      for (IndexEntry child : entry.children) {
        if (child.parent == entry) {
          child.parent = next;
          next = child;
        }
      }
      entry.dropped = true;
      entry.parent = null;
      entry.node = NO_NODE;
      entry.children = NO_CHILDREN;
      entry = next;
    }
  }
}
