package dev.treenode.rules.index;

/**
 * The sizes at which an executor and its index change their ways. None changes a result, and tests
 * lower them so that small trees reach both sides of each.
 *
 * @param plainPasses reading a tree into an index costs about as much as so many plain passes
 * @param smallSubtree a subtree up to this size is quicker to read again than to find
 * @param smallTree in a larger tree a pure rule finds the few new entries more quickly by walking,
 *     and a pass that rewrites much of the tree lets the index go
 * @param maxInserted past this many new entries in a pass, it is quicker to make their lists again
 * @param maxSearched finding an entry's place in a longer list is not worth the search
 * @param maxMisses after so many new nodes, reading the rest is quicker than looking for it
 * @param sampling how many times as often as a plain pass a read looks for shared subtrees
 */
public record Thresholds(
    int plainPasses,
    int smallSubtree,
    int smallTree,
    int maxInserted,
    int maxSearched,
    int maxMisses,
    int sampling) {
  /** The sizes that measured best. */
  public static final Thresholds DEFAULT =
      new Thresholds(4, IndexEntry.MAX_OMITTED, 512, 16, 4096, 1 << 16, 1);
}
