package dev.treenode.spi;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Computes a result for each node from those of its children, at any depth. It keeps a stack of the
 * results whose parent has not yet been reached.
 */
public abstract class Fold extends Pass {
  private @Nullable Object[] results = new Object[16];
  private int size;
  private int[] starts = new int[16];
  private int depth;

  Fold(Edges edges) {
    super(Selection.everything(edges), Selection.ENTER | Selection.EXIT);
  }

  /** Folds a tree with one function for all its nodes. */
  @SuppressWarnings({"unchecked", "NullAway"}) // A result is null only if the function returned it.
  public static <N, R extends @Nullable Object> R over(
      Root root, BiFunction<? super N, ? super List<R>, ? extends R> function) {
    return (R)
        new Fold(root.edges()) {
          @Override
          @Nullable Object fold(NodeType type, Object node, List<?> children) {
            return function.apply((N) node, (List<R>) children);
          }
        }.resultOf(root);
  }

  /** Returns a node's result, given those of its children. */
  abstract @Nullable Object fold(NodeType type, Object node, List<?> children);

  final @Nullable Object resultOf(Root root) {
    // A fold may build nodes, which need the origins that a rewrite gives.
    rewrite(root);
    return results[0];
  }

  @Override
  protected final Object onEnter(NodeType type, Object node) {
    if (depth == starts.length) {
      starts = Arrays.copyOf(starts, 2 * depth);
    }
    starts[depth++] = size;
    return node;
  }

  @Override
  protected final Object onExit(NodeType type, Object node) {
    int start = starts[--depth];
    List<?> children = Lists.unmodifiable(results, start, size);
    // Results may be large, so they are not kept past their use.
    Arrays.fill(results, start, size, null);
    if (start == results.length) {
      results = Arrays.copyOf(results, 2 * start);
    }
    results[start] = fold(type, node, children);
    size = start + 1;
    return node;
  }
}
