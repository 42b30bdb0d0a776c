package dev.treenode.rules.index;

import dev.treenode.rules.index.ClassBits.TypeBits;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;

/**
 * What the index knows of one subtree. It is as immutable as the subtree, so it can move with it
 * into a replacement, or stand in several places.
 */
final class IndexEntry {
  static final IndexEntry[] NO_CHILDREN = {};

  /** Stands for any small subtree that holds no node of any rule's class. No pass goes into it. */
  @SuppressWarnings("NullAway")
  static final IndexEntry OMITTED = new IndexEntry(new Object(), null, NO_CHILDREN, 0, 0, 0);

  final Object node;
  final TypeBits own;

  /** One for each child and inner child, in the order of a traversal. */
  final IndexEntry[] children;

  /** The bits of every node in the subtree. */
  final long bits;

  /** The nodes in the subtree, with a shared one counted for each path, as far as an int goes. */
  final int size;

  /** The number of the pass that made this entry, which is never below that of a child. */
  final int pass;

  // The subtree's range in the index's list, which is empty if a rewrite made this entry.
  int listStart;
  int listEnd;

  IndexEntry(Object node, TypeBits own, IndexEntry[] children, long bits, long size, int pass) {
    this.node = node;
    this.own = own;
    this.children = children;
    this.bits = bits;
    this.size = (int) Math.min(size, Integer.MAX_VALUE);
    this.pass = pass;
  }

  NodeType type() {
    return own.type();
  }

  Root root() {
    return new Root(type(), node, Edges.ALL);
  }

  /** Returns whether the subtree may have a node of a class that was made in or after a pass. */
  boolean has(long bit, int sincePass) {
    return (bits & bit) != 0 && pass >= sincePass;
  }

  /** For the usual two or three, a loop is several times as quick as {@code clone()}. */
  IndexEntry[] copyOfChildren() {
    IndexEntry[] copy = new IndexEntry[children.length];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = children[i];
    }
    return copy;
  }

  /** Returns a copy that every rule treats as new, and so is offered again. */
  IndexEntry renewed(int currentPass) {
    return new IndexEntry(node, own, children, bits, size, currentPass);
  }
}
