package dev.treenode.format;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Limits the hashing that a saved tree can ask for. A set hashes a shared subtree once for each
 * path to it, so a few kilobytes could otherwise keep a reader busy for ever. The writer keeps the
 * same count, and so never writes what would be refused.
 */
final class HashBudget {
  private static final int MAX_NODES = 100_000_000;

  /** The nodes since the last call of {@link #takeSize}, with each reference at its full size. */
  double nodes;

  private double hashed;

  /** Returns the size of the table entry that has just ended. */
  double takeSize() {
    // Past the limit the size does not matter, and small sums stay exact.
    double size = Math.min(nodes, MAX_NODES + 1);
    nodes = 0;
    return size;
  }

  /**
   * Refuses the elements of a set or the keys of a map, which hold so many nodes, if two are equal.
   */
  void requireDistinct(List<?> keys, double size) {
    hashed += size;
    if (hashed > MAX_NODES) {
      throw new Refusal(
          "sets and map keys hold more than 100,000,000 nodes, counting shared ones each time");
    }
    Set<Object> distinct = new HashSet<>();
    for (int i = 0; i < keys.size(); i++) {
      try {
        if (!distinct.add(keys.get(i))) {
          throw Refusal.at(i, new Refusal("this element or key is equal to an earlier one"));
        }
      } catch (StackOverflowError e) {
        throw Refusal.at(i, new Refusal("this element or key is too deep for its own hashCode"));
      }
    }
  }
}
