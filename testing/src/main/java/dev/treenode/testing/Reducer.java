package dev.treenode.testing;

import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.Predicate;

/**
 * Cuts a tree that shows a fault down to a small one that still does.
 *
 * <pre>{@code
 * Expr small = Reducer.reduce(tree, candidate -> stillFails(candidate));
 * }</pre>
 *
 * <p>It removes runs of elements, empties optional slots, lifts descendants, puts in the smallest
 * tree of each class, and simplifies data, until no such step helps. Each candidate fits the
 * grammar, and is tested once. One for which the predicate throws counts as not failing.
 */
public final class Reducer {
  /** Goes on until no step helps, or its thread is interrupted. */
  public static final Reducer UNLIMITED =
      new Reducer(Long.MAX_VALUE, ChronoUnit.FOREVER.getDuration());

  /**
   * What a reduction came to.
   *
   * @param <N> the root type of the family
   * @param tree the smallest tree that was found to fail
   * @param calls the number of candidates that the predicate was asked about
   * @param isComplete false if a limit or an interrupt stopped it while steps were left
   */
  public record Result<N>(N tree, long calls, boolean isComplete) {}

  final long maxCalls;
  final Duration timeLimit;

  private Reducer(long maxCalls, Duration timeLimit) {
    this.maxCalls = maxCalls;
    this.timeLimit = timeLimit;
  }

  /** Short for {@code UNLIMITED.run(tree, fails).tree()}. */
  public static <N> N reduce(TreeView<N> tree, Predicate<? super N> fails) {
    return UNLIMITED.<N>run(tree, fails).tree();
  }

  /** Returns this reducer with a limit on the number of candidates that it tests. */
  public Reducer withMaxCalls(long maxCalls) {
    if (maxCalls < 0) {
      throw new IllegalArgumentException("maxCalls must not be negative, but is " + maxCalls);
    }
    return new Reducer(maxCalls, timeLimit);
  }

  /** Returns this reducer with a time after which it starts on no further candidate. */
  public Reducer withTimeLimit(Duration timeLimit) {
    if (timeLimit.isNegative()) {
      throw new IllegalArgumentException("timeLimit must not be negative, but is " + timeLimit);
    }
    return new Reducer(maxCalls, timeLimit);
  }

  /**
   * Reduces a tree, whose root may become any node of its family.
   *
   * @throws IllegalArgumentException if the predicate is false for the tree itself. What it throws
   *     for that tree is passed on.
   */
  @SuppressWarnings("unchecked") // The root of a view is an N.
  public <N> Result<N> run(TreeView<N> tree, Predicate<? super N> fails) {
    N root = (N) tree.rootAs(Object.class);
    if (!fails.test(root)) {
      throw new IllegalArgumentException(
          "The predicate is false for the tree to reduce. It must be true for trees that fail.");
    }
    return new Reduction<N>(Settings.of(TreeFamily.containing(tree)), root, fails, this).run();
  }
}
