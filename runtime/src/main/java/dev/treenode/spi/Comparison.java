package dev.treenode.spi;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tests two values for structural equality, at any depth. The order of comparing does not matter,
 * so pairs that are too deep to recurse into are put aside and compared later. Each is put aside
 * only once, so a cycle in data ends.
 */
public final class Comparison {
  private record Postponed(Shape shape, Object a, Object b) {}

  /** The last depth to recurse at. */
  public final int limit;

  private final @Nullable Function<Object, @Nullable Object> representatives;
  private @Nullable Set<IdentityPair> seen;
  private @Nullable Deque<Postponed> postponed;

  private Comparison(int limit, @Nullable Function<Object, @Nullable Object> representatives) {
    this.limit = limit;
    this.representatives = representatives;
  }

  /** Compares two values. */
  public static boolean equal(Shape shape, @Nullable Object a, @Nullable Object b) {
    return new Comparison(Pass.RECURSION_LIMIT, null).run(shape, a, b);
  }

  /**
   * Compares two values, and each pair of shared subtrees only once.
   *
   * @param representatives returns one object for all values that are equal, or null if unknown
   */
  public static boolean equalSharing(
      Shape shape, Object a, Object b, Function<Object, @Nullable Object> representatives) {
    return new Comparison(0, representatives).run(shape, a, b);
  }

  private boolean run(Shape shape, @Nullable Object a, @Nullable Object b) {
    boolean equal = shape.equal(a, b, this, 0);
    while (equal && postponed != null && !postponed.isEmpty()) {
      Postponed pair = postponed.pop();
      equal = pair.shape.equalParts(pair.a, pair.b, this, 0);
    }
    return equal;
  }

  /** Puts a pair aside, and returns false only if it is known to differ. */
  boolean postpone(Shape shape, Object a, Object b) {
    Object first = representatives == null ? null : representatives.apply(a);
    Object second = representatives == null ? null : representatives.apply(b);
    if (first != null && second != null) {
      return first == second;
    } else if (postponed == null || seen == null) {
      postponed = new ArrayDeque<>();
      seen = new HashSet<>();
    }
    if (seen.add(new IdentityPair(a, b))) {
      postponed.push(new Postponed(shape, a, b));
    }
    return true;
  }
}
