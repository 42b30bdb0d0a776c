package dev.treenode.internal;

import dev.treenode.spi.Root;
import dev.treenode.spi.Stepper;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Streams the nodes of a tree in pre-order or post-order. A node's children are read only when the
 * stream needs them.
 */
public final class LazyOrder<N> extends Spliterators.AbstractSpliterator<N> {
  private final boolean parentsFirst;
  private final Root root;

  /** Made for the first single step. */
  private @Nullable Stepper at;

  private boolean ended;

  private LazyOrder(Root root, boolean parentsFirst) {
    super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
    this.parentsFirst = parentsFirst;
    this.root = root;
  }

  public static <N> Stream<N> stream(Root root, boolean parentsFirst) {
    return StreamSupport.stream(new LazyOrder<>(root, parentsFirst), false);
  }

  @Override
  @SuppressWarnings("unchecked")
  public boolean tryAdvance(Consumer<? super N> action) {
    if (ended) {
      return false;
    } else if (at == null) {
      at = Stepper.over(root);
    }
    do {
      if (at.isEntering()) {
        at.openChildren();
      }
      if (!at.next()) {
        return false;
      }
    } while (at.isEntering() != parentsFirst);
    action.accept((N) at.node());
    return true;
  }

  /** A stream that wants every node gets them from a pass, which is three times as fast. */
  @Override
  public void forEachRemaining(Consumer<? super N> action) {
    if (at != null || ended) {
      super.forEachRemaining(action);
      return;
    }
    ended = true;
    if (parentsFirst) {
      Reads.down(root, action);
    } else {
      Reads.up(root, action);
    }
  }
}
