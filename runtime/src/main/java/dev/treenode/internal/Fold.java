package dev.treenode.internal;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Pass;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Computes a result for each node from those of its children, at any depth. */
public abstract class Fold extends Pass {
  private final ResultStack<@Nullable Object> results = new ResultStack<>();
  private final Root root;

  /** Prepares the fold of a tree. */
  protected Fold(Root root) {
    super(Selection.everything(root.edges()), Selection.ENTER | Selection.EXIT);
    this.root = root;
  }

  /** Folds a tree with one function for all its nodes, each under its own origin. */
  @SuppressWarnings({"unchecked", "NullAway"}) // A result is null only if the function returned it.
  public static <N, R extends @Nullable Object> R over(
      Root root, BiFunction<? super N, ? super List<R>, ? extends R> function) {
    try (OriginScope origins = OriginScope.open()) {
      return (R)
          new Fold(root) {
            @Override
            protected @Nullable Object fold(NodeType type, Object node, List<?> children) {
              origins.moveTo(type, node);
              return function.apply((N) node, (List<R>) children);
            }
          }.result();
    }
  }

  /** Returns a node's result, given those of its children. */
  protected abstract @Nullable Object fold(NodeType type, Object node, List<?> children);

  /** Runs the fold, and returns the root's result. */
  public final @Nullable Object result() {
    run(root);
    return results.get(0);
  }

  @Override
  public final Object onEnter(NodeType type, Object node) {
    results.open();
    return node;
  }

  @Override
  protected final Object onExit(NodeType type, Object entered, Object node) {
    results.close(fold(type, node, results.toList()));
    return node;
  }
}
