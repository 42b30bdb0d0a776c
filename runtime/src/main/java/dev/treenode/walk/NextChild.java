package dev.treenode.walk;

import dev.treenode.spi.Child;
import org.jspecify.annotations.Nullable;

/**
 * The child that a fold is about to go into, as a hook of {@link Folding#before} sees it. Ask it
 * only during that call.
 *
 * @param <N> the type of the nodes
 * @param <C> the type of the context
 * @param <R> the type of the results
 */
@SuppressWarnings({"unchecked", "NullAway"}) // Nodes and contexts were given with these types.
public final class NextChild<N, C extends @Nullable Object, R extends @Nullable Object> {
  private final Child place;
  private final Results<N, R> results;
  private @Nullable Frame frame;
  private boolean skipped;

  NextChild(Child place, Frame frame, Results<N, R> results) {
    this.place = place;
    this.frame = frame;
    this.results = results;
  }

  /** Returns the child. */
  public N node() {
    return (N) place.node();
  }

  /** Returns the child's position in its component's outermost list, array or map, or -1. */
  public int index() {
    return place.path().index();
  }

  /** Returns the results of the parent's earlier children. */
  public Results<N, R> earlier() {
    return results;
  }

  /** Returns the context that the child is going to get, which by default is its parent's. */
  public C context() {
    return (C) frame().context;
  }

  /** Gives this child another context. */
  public void passDown(C context) {
    frame().context = context;
    frame().passedDown = context;
  }

  /** Gives another context to this child and to all the later children of its parent. */
  public void passOn(C context) {
    passDown(context);
    frame().above.passToRest(context);
  }

  /** Leaves this child out: no hook or folder sees it or what is in it, and it has no result. */
  public void skip() {
    skipIf(true);
  }

  /** As {@link #skip()}, if a condition holds. */
  public void skipIf(boolean condition) {
    frame();
    skipped |= condition;
  }

  boolean isSkipped() {
    return skipped;
  }

  /** Ends the hooks' use of this, and returns whether one skipped the child. */
  boolean expire() {
    frame = null;
    return skipped;
  }

  private Frame frame() {
    if (frame == null) {
      throw new IllegalStateException("The next child can be steered only inside its hook");
    }
    return frame;
  }
}
