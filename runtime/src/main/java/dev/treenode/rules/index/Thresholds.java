package dev.treenode.rules.index;

/**
 * The sizes at which the index changes its ways. None changes a result, and tests lower them so
 * that small trees reach both sides of each.
 *
 * @param smallSubtree a subtree up to this size is quicker to read again than to find
 * @param smallTree in a larger tree, a pure rule finds the few new entries more quickly by walking
 * @param largeTree in a larger tree no list is made again, and entries are closed to save memory
 * @param maxInserted past this many new entries in a pass, it is quicker to make their lists again
 * @param maxSearched finding an entry's place in a longer list is not worth the search
 * @param maxMisses after so many new nodes, reading the rest is quicker than looking for it
 * @param maxNewEntries a replacement with more new nodes is left closed, as it may prove too large
 * @param largeSubtree how large a subtree must be for a read to notice that it comes again
 */
public record Thresholds(
    int smallSubtree,
    int smallTree,
    int largeTree,
    int maxInserted,
    int maxSearched,
    int maxMisses,
    int maxNewEntries,
    int largeSubtree) {
  /** The sizes that measured best. */
  public static final Thresholds DEFAULT =
      new Thresholds(IndexEntry.MAX_OMITTED, 512, 1 << 21, 16, 4096, 1 << 16, 1 << 20, 256);
}
