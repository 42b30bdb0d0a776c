package dev.treenode.rules.index;

import java.util.Arrays;

/**
 * For each class, a list of its entries in the order of a traversal. A pass that goes along a list
 * need not go down the tree, which spares it a mispredicted branch at each level.
 */
final class ClassLists {
  private final IndexEntry[][] lists;
  private final int[] sizes;

  /** The bits of the classes whose lists are up to date, apart from dropped entries. */
  int current;

  ClassLists(int classCount) {
    lists = new IndexEntry[classCount][];
    sizes = new int[classCount];
    Arrays.fill(lists, IndexEntry.NO_CHILDREN);
  }

  IndexEntry[] entries(int bit) {
    return lists[Integer.numberOfTrailingZeros(bit)];
  }

  int size(int bit) {
    return sizes[Integer.numberOfTrailingZeros(bit)];
  }

  /** Empties a list, for a caller that is about to add all its entries. */
  void restart(int bit) {
    sizes[Integer.numberOfTrailingZeros(bit)] = 0;
    current |= bit;
  }

  /** Lets go of the entries in the lists of some classes. */
  void discard(int classes) {
    current &= ~classes;
    for (int i = 0; i < lists.length; i++) {
      lists[i] = (classes & (1 << i)) == 0 ? lists[i] : IndexEntry.NO_CHILDREN;
    }
  }

  /** Adds an entry to the lists of those of some classes that its node may have. */
  void add(IndexEntry entry, int classes) {
    for (int bits = entry.own.bits() & classes; bits != 0; bits &= bits - 1) {
      int i = Integer.numberOfTrailingZeros(bits);
      if (sizes[i] == lists[i].length) {
        lists[i] = Arrays.copyOf(lists[i], 2 * sizes[i] + 12);
      }
      lists[i][sizes[i]++] = entry;
    }
  }
}
