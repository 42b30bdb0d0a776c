package dev.treenode.testing;

import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/**
 * Checks a claim on random trees, from small ones to large. A failure is reduced, and reported with
 * its seed, its drawing, and Java source that builds it.
 *
 * <pre>{@code
 * TreeProperty.forAll(RandomTrees.of(ExprTrees.family()))
 *     .check(tree -> assertEquals(evaluate(tree), evaluate(simplify(tree))));
 * }</pre>
 *
 * @param <N> the type of a tree's root
 */
public final class TreeProperty<N> {
  /**
   * Test code that fails by throwing.
   *
   * @param <N> the type of a tree's root
   */
  @FunctionalInterface
  public interface Check<N> {
    /** Tests a tree. A failed assumption, which is a {@code TestAbortedException}, skips it. */
    void run(N tree) throws Exception;
  }

  /** A tree, and what the check threw for it. */
  private record Failure<N>(N tree, Throwable thrown) {}

  private final RandomTrees<N> trees;
  private final long seed;
  private final int tries;
  private final int maxSize;
  private final Reducer reducer;

  private TreeProperty(RandomTrees<N> trees, long seed, int tries, int maxSize, Reducer reducer) {
    if (tries < 1 || maxSize < 1) {
      throw new IllegalArgumentException("The tries and the size must be at least 1");
    }
    this.trees = Objects.requireNonNull(trees, "trees");
    this.seed = seed;
    this.tries = tries;
    this.maxSize = maxSize;
    this.reducer = Objects.requireNonNull(reducer, "reducer");
  }

  /** Starts a property with the seed 0, for 200 trees of up to about 50 nodes. */
  public static <N> TreeProperty<N> forAll(RandomTrees<N> trees) {
    return new TreeProperty<>(trees, 0, 200, 50, Reducer.UNLIMITED);
  }

  /** Returns this property for other trees. With the same settings, a seed repeats a run. */
  public TreeProperty<N> withSeed(long seed) {
    return new TreeProperty<>(trees, seed, tries, maxSize, reducer);
  }

  /** Returns this property for another number of trees. */
  public TreeProperty<N> withTries(int tries) {
    return new TreeProperty<>(trees, seed, tries, maxSize, reducer);
  }

  /** Returns this property with another size for its last tree. */
  public TreeProperty<N> withMaxSize(int maxSize) {
    return new TreeProperty<>(trees, seed, tries, maxSize, reducer);
  }

  /** Returns this property with a reducer that has limits. */
  public TreeProperty<N> withReducer(Reducer reducer) {
    return new TreeProperty<>(trees, seed, tries, maxSize, reducer);
  }

  /** As {@link #check}, for a claim that fails by being false, or by throwing. */
  public void holds(Predicate<? super N> claim) {
    check(
        tree -> {
          if (!claim.test(tree)) {
            throw new AssertionFailedError("The claim is false");
          }
        });
  }

  /**
   * Runs a check on each tree. A failure is reduced only to trees that throw the same class, so
   * that it does not turn into another fault.
   *
   * @throws AssertionFailedError if the check throws for some tree, or skips every one
   */
  public void check(Check<? super N> check) {
    Random random = new Random(seed);
    int skipped = 0;
    for (int i = 1; i <= tries; i++) {
      RandomTrees.Draw<N> draw = trees.draw(random, (int) (((long) i * maxSize - 1) / tries + 1));
      Throwable thrown = thrownBy(check, draw.tree());
      if (thrown instanceof TestAbortedException) {
        skipped++;
      } else if (thrown != null) {
        throw reduce(check, draw.made(), new Failure<>(draw.tree(), thrown), i);
      }
    }
    if (skipped == tries) {
      throw new AssertionFailedError("An assumption skipped all " + tries + " trees");
    }
  }

  private static <N> @Nullable Throwable thrownBy(Check<? super N> check, N tree) {
    try {
      check.run(tree);
      return null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return e;
    } catch (OutOfMemoryError fatal) {
      throw fatal;
    } catch (Exception | Error e) {
      return e;
    }
  }

  private AssertionFailedError reduce(
      Check<? super N> check, N made, Failure<N> first, int number) {
    AtomicReference<Failure<N>> last = new AtomicReference<>(first);
    Predicate<N> failsAlike =
        candidate -> {
          N tree = trees.finish(candidate).orElse(null);
          Throwable thrown = tree == null ? null : thrownBy(check, tree);
          if (tree == null || thrown == null || thrown.getClass() != first.thrown.getClass()) {
            return false;
          }
          last.set(new Failure<>(tree, thrown));
          return true;
        };
    Reducer.Result<N> result = new Reduction<N>(trees.settings(), made, failsAlike, reducer).run();
    Failure<N> failure = Objects.requireNonNull(last.get());
    TreeView<?> view = view(failure.tree);
    String message =
        "Tree %d of seed %d fails. Reduced from %d nodes to %d%s:\n\n%s\n%s\n%s"
            .formatted(
                number,
                seed,
                view(first.tree).acrossFamilies().treeSize(),
                view.acrossFamilies().treeSize(),
                result.isComplete() ? "" : ", where a limit stopped it",
                TreeAssertions.draw(view),
                TreeSource.of(view),
                failure.thrown);
    return failure.thrown instanceof AssertionFailedError inner && inner.isExpectedDefined()
        ? new AssertionFailedError(message, inner.getExpected(), inner.getActual(), inner)
        : new AssertionFailedError(message, failure.thrown);
  }

  @SuppressWarnings("unchecked") // The trees are of this family.
  private TreeView<?> view(N tree) {
    return ((TreeFamily<N>) trees.settings().family()).of(tree);
  }
}
