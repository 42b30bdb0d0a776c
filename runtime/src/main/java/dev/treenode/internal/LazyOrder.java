package dev.treenode.internal;

import dev.treenode.TreeNode;
import java.util.Arrays;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Pre-order or post-order as a stream, which opens a node only when it must go past it. */
public final class LazyOrder<N> extends Spliterators.AbstractSpliterator<N> {
  private final boolean parentsFirst;

  /** What is still to come, with the next node on top. */
  private final ChildStack pending;

  /** Which entries have had their children pushed above them. */
  private boolean[] opened = new boolean[16];

  private @Nullable TreeNode<?> given;

  private LazyOrder(TreeNode<?> root, boolean parentsFirst) {
    super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
    this.parentsFirst = parentsFirst;
    pending = new ChildStack();
    pending.push(root);
  }

  public static <N> Stream<N> stream(TreeNode<?> root, boolean parentsFirst) {
    return StreamSupport.stream(new LazyOrder<>(root, parentsFirst), false);
  }

  @Override
  @SuppressWarnings("unchecked")
  public boolean tryAdvance(Consumer<? super N> action) {
    if (given != null) {
      pushReversed(given);
      given = null;
    }
    int top = pending.size() - 1;
    if (top < 0) {
      return false;
    }
    if (parentsFirst) {
      given = pending.get(top);
    } else {
      for (; !opened[top]; top = pending.size() - 1) {
        opened[top] = true;
        pushReversed(pending.get(top));
      }
      opened[top] = false;
    }
    TreeNode<?> node = pending.get(top);
    pending.truncate(top);
    action.accept((N) node);
    return true;
  }

  private void pushReversed(TreeNode<?> node) {
    int low = pending.size();
    pending.pushChildren(node);
    for (int high = pending.size() - 1; low < high; low++, high--) {
      TreeNode<?> first = pending.get(low);
      pending.set(low, pending.get(high));
      pending.set(high, first);
    }
    if (pending.size() > opened.length) {
      opened = Arrays.copyOf(opened, 2 * pending.size());
    }
  }
}
