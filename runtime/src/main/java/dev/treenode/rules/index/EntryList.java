package dev.treenode.rules.index;

import java.util.Arrays;

/**
 * The entries of the first read that some rule takes, in post-order. A subtree that no rule has
 * changed is a range of them. Scanning that spares a pass a mispredicted branch at each level.
 */
final class EntryList {
  IndexEntry[] entries = new IndexEntry[Long.SIZE];
  int size;

  /** The greatest depth of an entry. */
  int depth;

  private final int classCount;

  /** For each block of 64 positions and each class, a bit for each entry that is of the class. */
  private long[] blocks;

  EntryList(int classCount) {
    this.classCount = classCount;
    blocks = new long[classCount];
  }

  void add(IndexEntry entry, int entryDepth) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
      blocks = Arrays.copyOf(blocks, 2 * blocks.length);
    }
    for (long bits = entry.own.bits(); bits != 0; bits &= bits - 1) {
      blocks[slot(size, bits)] |= 1L << size;
    }
    entries[size++] = entry;
    depth = Math.max(depth, entryDepth);
  }

  /** Returns the first position from {@code start} that has a class; from {@code end} on, any. */
  int next(long bit, int start, int end) {
    for (int from = start; from < end; from = (from | (Long.SIZE - 1)) + 1) {
      long rest = blocks[slot(from, bit)] >>> from;
      if (rest != 0) {
        return from + Long.numberOfTrailingZeros(rest);
      }
    }
    return end;
  }

  private int slot(int position, long bit) {
    return position / Long.SIZE * classCount + Long.numberOfTrailingZeros(bit);
  }
}
