package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.TreeView;
import dev.treenode.spi.Root;
import dev.treenode.spi.Sorts;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first pass over a tree, with hooks before and after each node's children. A hook reads,
 * steers and rewrites through its {@link Step}.
 *
 * <pre>{@code
 * Stmt quiet =
 *     Walk.of(program)
 *         .onEnter(Lambda.class, (lambda, step) -> step.skipChildren())
 *         .onExit(Print.class, (print, step) -> step.delete())
 *         .run(Stmt.class);
 * }</pre>
 *
 * <p>A walk is immutable, and does nothing until it is run or folded. The hooks that match a node
 * run in the order in which they were added, and each sees what the one before left. Inside a hook,
 * the current origin is that of its node. Hooks are found by type, and slots in which none could
 * match are skipped. To run the same hooks on many trees, {@link #define} them once.
 *
 * @param <N> the type of the nodes that it visits
 * @param <C> the type of the context that it passes down
 */
@SuppressWarnings("unchecked") // The pass is untyped, and a rebuild checks each slot.
public final class Walk<N, C extends @Nullable Object> {
  private final @Nullable Root root;
  private final @Nullable Object context;
  private final HookTable hooks;
  private final boolean once;

  private Walk(@Nullable Root root, @Nullable Object context, HookTable hooks, boolean once) {
    this.root = root;
    this.context = context;
    this.hooks = hooks;
    this.once = once;
  }

  private Walk(@Nullable Root root, @Nullable Object context) {
    this(root, context, HookTable.EMPTY, false);
  }

  /** Returns a walk with no tree yet, to keep as a constant and give one with {@link #on}. */
  public static <N, C extends @Nullable Object> Walk<N, C> define() {
    return new Walk<>(null, null);
  }

  /** Returns a walk through the nodes of a view. */
  public static <N> Walk<N, @Nullable Void> of(TreeView<N> root) {
    return new Walk<>(root.treeNodeRoot(), null);
  }

  /** Returns a walk through the nodes of a view, in which the root has a context. */
  public static <N, C extends @Nullable Object> Walk<N, C> of(TreeView<N> root, C context) {
    return new Walk<>(root.treeNodeRoot(), context);
  }

  /** Short for {@code of(root.acrossFamilies())}, where every family has the supertype. */
  public static Walk<TreeNode<?>, @Nullable Void> acrossFamilies(TreeNode<?> root) {
    return new Walk<>(root.acrossFamilies().treeNodeRoot(), null);
  }

  /** As {@link #acrossFamilies(TreeNode)}, and the root has a context. */
  public static <C extends @Nullable Object> Walk<TreeNode<?>, C> acrossFamilies(
      TreeNode<?> root, C context) {
    return new Walk<>(root.acrossFamilies().treeNodeRoot(), context);
  }

  /**
   * Returns this walk, but visiting a shared object only on the first path to it. Other paths get
   * the same replacement and fold result, so what was shared stays shared. An object is visited
   * again for each context that reaches it and equals no earlier one, as the keys of a {@code
   * HashMap} do.
   */
  public Walk<N, C> visitOnce() {
    return new Walk<>(root, context, hooks, true);
  }

  /** Returns this walk for another tree, with the same context at the root. */
  public Walk<N, C> on(TreeView<N> root) {
    return new Walk<>(root.treeNodeRoot(), context, hooks, once);
  }

  /** Returns this walk for another tree, in which the root has a context. */
  public Walk<N, C> on(TreeView<N> root, C context) {
    return new Walk<>(root.treeNodeRoot(), context, hooks, once);
  }

  /** Returns this walk with a hook for each node, before its children. */
  public Walk<N, C> onEnter(BiConsumer<? super N, Step<N, C>> hook) {
    return with(hooks.plus(/* enters= */ true, Object.class, hook));
  }

  /** Returns this walk with a hook for each instance of a type, before its children. */
  public <T extends N> Walk<N, C> onEnter(Class<T> type, BiConsumer<? super T, Step<N, C>> hook) {
    return with(hooks.plus(/* enters= */ true, type, hook));
  }

  /** Returns this walk with a hook for each node, once it holds its rewritten children. */
  public Walk<N, C> onExit(BiConsumer<? super N, Step<N, C>> hook) {
    return with(hooks.plus(/* enters= */ false, Object.class, hook));
  }

  /** Returns this walk with a hook for each instance of a type, after its children. */
  public <T extends N> Walk<N, C> onExit(Class<T> type, BiConsumer<? super T, Step<N, C>> hook) {
    return with(hooks.plus(/* enters= */ false, type, hook));
  }

  /**
   * Runs the hooks, and returns the rewritten tree: the root itself if nothing changed.
   *
   * @throws TreeException if a change does not fit its slot, or if an enter hook replaces a node
   *     more than 2,500,000 levels down, as one that wraps its match does
   */
  public N run() {
    return (N) WalkPass.run(tree(), context, hooks, once, null);
  }

  /** As {@link #run()}, and checks that the new root is of a sort. */
  public <S extends N> S run(Class<S> sort) {
    return Sorts.<S>narrow(sort, run());
  }

  /**
   * Runs the hooks, computes a result for each node from those of its children, and returns the
   * root's. At each node the folder runs as the first exit hook.
   */
  public <R extends @Nullable Object> R fold(Folder<N, C, R> folder) {
    return foldAndRewrite(folder).result();
  }

  /**
   * As {@link #fold}, and returns the rewritten tree too. A replacement has the result of the node
   * that it replaced.
   */
  public <R extends @Nullable Object> Folded<N, R> foldAndRewrite(Folder<N, C, R> folder) {
    Results<N, R> results = new Results<>(folder, tree().edges());
    N tree = (N) WalkPass.run(tree(), context, hooks, once, results);
    return new Folded<>(tree, results.ofRoot());
  }

  /**
   * Returns this walk with a folder, ready for hooks that steer it {@linkplain Folding#before
   * between children}.
   */
  public <R extends @Nullable Object> Folding<N, C, R> folding(Folder<N, C, R> folder) {
    return new Folding<>(this, folder);
  }

  Walk<N, C> beforeChild(Slot<?> slot, BiConsumer<?, ?> hook) {
    return with(hooks.plus(slot, hook));
  }

  private Walk<N, C> with(HookTable more) {
    return new Walk<>(root, context, more, once);
  }

  private Root tree() {
    if (root == null) {
      throw new IllegalStateException("This walk has no tree: give it one with on(root)");
    }
    return root;
  }

  /**
   * The function of a fold.
   *
   * @param <N> the type of the nodes
   * @param <C> the type of the context
   * @param <R> the type of the results
   */
  @FunctionalInterface
  public interface Folder<N, C extends @Nullable Object, R extends @Nullable Object> {
    /** Returns the result for a node, which already holds its rewritten children. */
    R fold(N node, Results<N, R> results, Step<N, C> step);
  }

  /**
   * What a fold that rewrites gives back.
   *
   * @param tree the rewritten tree
   * @param result the root's result
   * @param <N> the type of the nodes
   * @param <R> the type of the result
   */
  public record Folded<N, R extends @Nullable Object>(N tree, R result) {
    /** Returns the rewritten tree, and checks that its root is of a sort. */
    public <S extends N> S tree(Class<S> sort) {
      return Sorts.<S>narrow(sort, tree);
    }
  }
}
