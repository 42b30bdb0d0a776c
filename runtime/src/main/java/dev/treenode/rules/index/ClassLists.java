package dev.treenode.rules.index;

import java.util.Arrays;

/**
 * For each class, a list of its entries in pre-order or in post-order. A pass that goes along a
 * list need not go down the tree, which spares it a mispredicted branch at each level.
 */
final class ClassLists {
  private final boolean preOrder;
  private final IndexEntry[][] lists;
  private final int[] sizes;

  /** The bits of the classes whose lists are right, apart from the dropped entries in them. */
  int current;

  ClassLists(int classCount, boolean preOrder) {
    this.preOrder = preOrder;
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

  /** Adds an entry to the lists of those of some classes that its node may have. */
  void add(IndexEntry entry, int classes) {
    for (int bits = entry.own.bits() & classes; bits != 0; bits &= bits - 1) {
      int i = Integer.numberOfTrailingZeros(bits);
      if (sizes[i] == lists[i].length) {
        lists[i] =
            Arrays.copyOf(
                lists[i],
                sizes[i] + (sizes[i] < 1024 ? 2 * sizes[i] + 14 : sizes[i] / 2),
                IndexEntry[].class);
      }
      lists[i][sizes[i]++] = entry;
    }
  }

  /** Makes the lists of some classes again. */
  void relist(IndexEntry top, int classes) {
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = (classes & (1 << i)) == 0 ? sizes[i] : 0;
    }
    current |= classes;
    int onEnter = preOrder ? classes : 0;
    int onLeave = preOrder ? 0 : classes;
    add(top, onEnter);
    int from = 0;
    for (IndexEntry entry = top; entry != null; ) {
      IndexEntry child = entry.childWith(classes, 0, from);
      if (child != null) {
        add(child, onEnter);
        entry = child;
        from = 0;
      } else {
        add(entry, onLeave);

        from = entry.rank + 1;
        entry = entry.parent;
      }
    }
  }

  /**
   * Puts a new entry in its place in post-order, which is before the next that is listed. A list
   * that has passed a size is given up instead.
   */
  void insert(IndexEntry entry, int maxSize) {
    for (int bits = entry.own.bits() & current & ClassBits.ALL; bits != 0; bits &= bits - 1) {
      int bit = Integer.lowestOneBit(bits);
      int size = size(bit);
      if (size > maxSize) {
        current &= ~bit;
        continue;
      }
      add(entry, bit);
      IndexEntry[] list = entries(bit);
      int at = size;
      for (IndexEntry next = entry; at == size && (next = next.next(bit)) != null; ) {
        at = (next.own.bits() & bit) == 0 ? size : 0;
        while (at < size && list[at] != next) {
          at++;
        }
      }
      System.arraycopy(list, at, list, at + 1, size - at);
      list[at] = entry;
    }
  }
}
