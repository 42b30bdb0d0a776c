package dev.treenode.internal;

import dev.treenode.TreeNode;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A bottom-up fold, which keeps the results of the children that still await their parent. */
public final class Fold<N, R extends @Nullable Object> {
  private final BiFunction<? super N, ? super List<R>, ? extends R> function;
  private @Nullable Object[] results = new Object[16];
  private int size;
  private int[] starts = new int[16];
  private int depth;

  private Fold(BiFunction<? super N, ? super List<R>, ? extends R> function) {
    this.function = function;
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // Null only if the function returned it.
  public static <N, R extends @Nullable Object> R over(
      TreeNode<?> root, BiFunction<? super N, ? super List<R>, ? extends R> function) {
    Fold<N, R> fold = new Fold<>(function);
    root.treeWalker()
        .reading(node -> fold.enter())
        .readingOnExit((N node) -> fold.exit(node))
        .read(root);
    return (R) fold.results[0];
  }

  private void enter() {
    if (depth == starts.length) {
      starts = Arrays.copyOf(starts, 2 * depth);
    }
    starts[depth++] = size;
  }

  private void exit(N exited) {
    int start = starts[--depth];
    List<R> children = Containers.unmodifiable(results, start, size);
    // Results may be large, so they are not kept past their use.
    Arrays.fill(results, start, size, null);
    if (start == results.length) {
      results = Arrays.copyOf(results, 2 * start);
    }
    results[start] = function.apply(exited, children);
    size = start + 1;
  }
}
