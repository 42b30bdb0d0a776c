package dev.treenode.jackson;

/**
 * The identity hashes of the nodes that have been written. It holds no node, which makes it quicker
 * than {@link SeenNodes}, and so it can only tell that a node is new.
 */
final class SeenHashes {
  /** Zero is an empty slot. A sparse table spares the mispredicted branch of each collision. */
  private int[] slots = new int[256];

  private int size;

  /** Adds a node, and returns false if it may have been added before. */
  boolean add(Object node) {
    if (++size > slots.length / 4) {
      grow();
    }
    return add(System.identityHashCode(node) | Integer.MIN_VALUE);
  }

  private boolean add(int hash) {
    int mask = slots.length - 1;
    int i = hash & mask;
    for (; slots[i] != 0; i = (i + 1) & mask) {
      if (slots[i] == hash) {
        return false;
      }
    }
    slots[i] = hash;
    return true;
  }

  private void grow() {
    int[] old = slots;
    slots = new int[4 * old.length];
    for (int hash : old) {
      if (hash != 0) {
        add(hash);
      }
    }
  }
}
