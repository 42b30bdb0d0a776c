package dev.treenode.spi;

import org.jspecify.annotations.Nullable;

/**
 * Notices that a traversal keeps coming back to the same objects, so that it can start to remember
 * its results. Hashing every node would make ordinary trees several times slower, so this looks
 * only at subtrees that took many steps. Until it notices, a traversal takes at most a fixed number
 * of steps for each object.
 */
public class Repeats {
  private static final int MANY_STEPS = 256;

  private int steps;
  private int samples;

  /** A small tree needs no watching, so the first large subtrees are passed over. */
  private long unwatched = 64;

  private @Nullable IdentityTable<Boolean> seen;

  /** How many more of the large subtrees were repeats than were new. */
  private int surplus;

  /** Creates a counter for one traversal. */
  public Repeats() {}

  /** Counts a value that is about to be opened, and returns what {@link #finish} needs. */
  public final int start() {
    return steps++;
  }

  /** Counts the parts of a container. */
  public final void count(int parts) {
    steps += parts;
  }

  /** Ends a value. */
  public final void finish(Object value, int start) {
    if (steps - start > MANY_STEPS) {
      // From here on it counts as one step, so that along a chain only one node in many is hashed.
      steps = start + 1;
      countLarge(value);
    }
  }

  /**
   * Counts a node with so many children, for a traversal that cannot tell how many steps each
   * subtree takes. It notices later, but within the same bound. Returns {@link #isRepeating}.
   */
  public final boolean sample(Object node, int width) {
    steps += width;
    if (steps >= MANY_STEPS / 2) {
      // At even gaps, the samples could all fall on the one new node above each copy.
      steps = -(++samples * 37 % 61);
      countLarge(node);
    }
    return isRepeating();
  }

  private void countLarge(Object value) {
    if (--unwatched < 0) {
      noteLarge(value);
    }
  }

  /** Notes a subtree that has taken many steps. */
  void noteLarge(Object value) {
    if (seen == null) {
      seen = new IdentityTable<>();
    }
    if (!isRepeating()) {
      surplus += seen.put(value, null, true) == null ? -1 : 1;
    }
  }

  /** Returns whether most of the work so far was done twice. Once true, it stays so. */
  public final boolean isRepeating() {
    return surplus > 0;
  }
}
