package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.TreeView;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Walk} with a folder, in which earlier results can steer later children. It is immutable,
 * so one can be built once and run on many trees.
 *
 * <pre>{@code
 * Walk.of(expr, Env.EMPTY)
 *     .folding(Infer::typeOf)
 *     .before(ExprSlots.LET_BODY, (let, next) ->
 *         next.passDown(next.context().with(let.name(), next.earlier().last())))
 *     .fold();
 * }</pre>
 *
 * @param <N> the type of the nodes
 * @param <C> the type of the context
 * @param <R> the type of the results
 */
public final class Folding<N, C extends @Nullable Object, R extends @Nullable Object> {
  private final Walk<N, C> walk;
  private final Walk.Folder<N, C, R> folder;

  Folding(Walk<N, C> walk, Walk.Folder<N, C, R> folder) {
    this.walk = walk;
    this.folder = Objects.requireNonNull(folder, "folder");
  }

  /**
   * Returns this fold with a hook that runs before each child in a slot. It gets the parent, and
   * can skip the child or give it a context, knowing the results of the earlier children.
   */
  public <P extends N> Folding<N, C, R> before(
      Slot<P> slot, BiConsumer<? super P, NextChild<N, C, R>> hook) {
    return new Folding<>(walk.beforeChild(slot, hook), folder);
  }

  /** Returns this fold for another tree, with the same context at the root. */
  public Folding<N, C, R> on(TreeView<N> root) {
    return new Folding<>(walk.on(root), folder);
  }

  /** Returns this fold for another tree, in which the root has a context. */
  public Folding<N, C, R> on(TreeView<N> root, C context) {
    return new Folding<>(walk.on(root, context), folder);
  }

  /** Runs the fold, and returns the root's result. */
  public R fold() {
    return foldAndRewrite().result();
  }

  /** Runs the fold, and returns the rewritten tree with the root's result. */
  public Walk.Folded<N, R> foldAndRewrite() {
    return walk.foldAndRewrite(folder);
  }
}
