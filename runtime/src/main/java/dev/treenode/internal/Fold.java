package dev.treenode.internal;

import dev.treenode.spi.Lists;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A bottom-up fold, which keeps the results of the children that still await their parent. */
@SuppressWarnings({"unchecked", "NullAway"}) // A result is null only if the function returned it.
public final class Fold<N, R extends @Nullable Object> extends Pass {
  private final BiFunction<? super N, ? super List<R>, ? extends R> function;
  private @Nullable Object[] results = new Object[16];
  private int size;
  private int[] starts = new int[16];
  private int depth;

  private Fold(Root root, BiFunction<? super N, ? super List<R>, ? extends R> function) {
    super(Selection.everything(root.edges()), Selection.ENTER | Selection.EXIT);
    this.function = function;
  }

  public static <N, R extends @Nullable Object> R over(
      Root root, BiFunction<? super N, ? super List<R>, ? extends R> function) {
    Fold<N, R> fold = new Fold<>(root, function);
    // A fold may build nodes, which need the origins that a rewrite gives.
    fold.rewrite(root);
    return (R) fold.results[0];
  }

  @Override
  protected Object onEnter(NodeType type, Object node) {
    if (depth == starts.length) {
      starts = Arrays.copyOf(starts, 2 * depth);
    }
    starts[depth++] = size;
    return node;
  }

  @Override
  protected Object onExit(NodeType type, Object node) {
    int start = starts[--depth];
    List<R> children = Lists.unmodifiable(results, start, size);
    // Results may be large, so they are not kept past their use.
    Arrays.fill(results, start, size, null);
    if (start == results.length) {
      results = Arrays.copyOf(results, 2 * start);
    }
    results[start] = function.apply((N) node, children);
    size = start + 1;
    return node;
  }
}
