package dev.treenode.format;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The identities of a tree's nodes, in the order in which they were met, each with its variant.
 * Unlike an {@code IdentityHashMap}, it reads no node when it grows, and the writer can go through
 * it again in place of looking each type up.
 */
final class SeenNodes {
  private Object[] nodes = new Object[32];
  private Variant[] variants = new Variant[nodes.length];

  /** Each is a hash above one more than an index in the arrays, or zero. */
  private long[] slots = new long[2 * nodes.length];

  private int size;
  private int next;

  /** Adds a node, and returns whether it is new. */
  boolean add(Object node, Variant variant) {
    if (size == nodes.length) {
      grow();
    }
    int hash = System.identityHashCode(node);
    int mask = slots.length - 1;
    int i = hash & mask;
    for (long slot = slots[i]; slot != 0; slot = slots[i]) {
      if ((int) (slot >>> 32) == hash && nodes[(int) slot - 1] == node) {
        return false;
      }
      i = (i + 1) & mask;
    }
    nodes[size] = node;
    variants[size] = variant;
    slots[i] = (long) hash << 32 | ++size;
    return true;
  }

  /** Returns a node's variant if it is the next in the order of adding, or else null. */
  @Nullable Variant takeIfNext(Object node) {
    return next < size && nodes[next] == node ? variants[next++] : null;
  }

  private void grow() {
    // While memory does not matter, larger steps spare most of the moves.
    int capacity = size * (size < 1 << 14 ? 4 : 2);
    nodes = Arrays.copyOf(nodes, capacity);
    variants = Arrays.copyOf(variants, capacity);
    long[] old = slots;
    slots = new long[2 * capacity];
    int mask = slots.length - 1;
    for (long slot : old) {
      if (slot != 0) {
        int i = (int) (slot >>> 32) & mask;
        while (slots[i] != 0) {
          i = (i + 1) & mask;
        }
        slots[i] = slot;
      }
    }
  }
}
