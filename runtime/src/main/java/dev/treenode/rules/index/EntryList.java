package dev.treenode.rules.index;

import dev.treenode.spi.Pass;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A flat list, in post-order, of the index entries of the original tree whose nodes some rule
 * takes. A subtree that no rule has changed is a range of it. A pass scans that range and need not
 * descend, which spares it a mispredicted branch at each level.
 */
final class EntryList {
  IndexEntry[] entries = new IndexEntry[Long.SIZE];
  int size;

  /** The greatest depth of an entry. */
  int depth;

  final int classCount;

  /** For each block of 64 positions and each class, a bit for each entry that is of the class. */
  private long[] blocks;

  EntryList(int classCount) {
    this.classCount = classCount;
    blocks = new long[classCount];
  }

  /** Lists an entry whose descendants have been listed from {@code start} on. */
  void finish(IndexEntry entry, int start, int entryDepth) {
    if (entry.own.bits() != 0) {
      add(entry, entryDepth);
    }
    entry.listStart = start;
    entry.listEnd = size;
  }

  private void add(IndexEntry entry, int entryDepth) {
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

  /** Lists a copy of a subtree and returns it, or null if the subtree is too deep. */
  @Nullable IndexEntry addCopy(IndexEntry old, int entryDepth) {
    if (old == IndexEntry.OMITTED || entryDepth > Pass.RECURSION_LIMIT) {
      return old == IndexEntry.OMITTED ? old : null;
    }
    int start = size;
    IndexEntry[] children =
        old.children.length == 0 ? old.children : new IndexEntry[old.children.length];
    for (int i = 0; i < children.length; i++) {
      IndexEntry child = addCopy(old.children[i], entryDepth + 1);
      if (child == null) {
        return null;
      }
      children[i] = child;
    }
    IndexEntry copy = new IndexEntry(old.node, old.own, children, old.bits, old.size, old.pass);
    finish(copy, start, entryDepth);
    return copy;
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
