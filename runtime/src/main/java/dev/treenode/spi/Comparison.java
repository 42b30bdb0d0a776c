package dev.treenode.spi;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tests two values for structural equality, at any depth. The order of comparing does not matter,
 * so pairs that are too deep to recurse into are put aside and compared later. Objects that have
 * been put aside together count as equal from then on, so a cycle in data ends. Once shared
 * subtrees are found to repeat, every pair is put aside, which makes the time linear in the
 * objects.
 */
public final class Comparison extends Repeats {
  private record Postponed(Shape shape, Object a, Object b) {}

  /** The last depth to recurse at. */
  public int limit;

  private final @Nullable Function<Object, @Nullable Object> representatives;

  /**
   * Leads from each object that has been put aside to one that stands for all it was paired with.
   */
  private @Nullable IdentityTable<Object> partners;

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
    } else if (postponed == null || partners == null) {
      postponed = new ArrayDeque<>();
      partners = new IdentityTable<>();
    }
    first = leaderOf(a, partners);
    second = leaderOf(b, partners);
    if (first != second) {
      partners.put(first, null, second);
      postponed.push(new Postponed(shape, a, b));
    }
    return true;
  }

  private static Object leaderOf(Object value, IdentityTable<Object> partners) {
    Object leader = value;
    for (Object next; (next = partners.get(leader)) != null; ) {
      leader = next;
    }
    for (Object passed = value; passed != leader; ) {
      passed = Objects.requireNonNull(partners.put(passed, null, leader));
    }
    return leader;
  }

  /** Ends a value whose parts were all equal, given what {@link #start} returned. Returns true. */
  public boolean finished(Object value, int start) {
    finish(value, start);
    return true;
  }

  @Override
  void noteLarge(Object value) {
    super.noteLarge(value);
    limit = isRepeating() ? 0 : limit;
  }
}
