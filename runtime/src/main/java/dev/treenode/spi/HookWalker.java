package dev.treenode.spi;

import dev.treenode.TreeNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The walker of a generated scanner or rewriter. Its {@link #mapChildren} also calls the node's
 * hooks, so that a generated override can do all three with one type dispatch.
 */
public abstract class HookWalker extends Walker {
  private final Object hooks;

  /** Creates a walker that calls the hooks of a scanner or rewriter. */
  protected HookWalker(Object hooks, boolean mayHaveOrigins) {
    super(mayHaveOrigins);
    this.hooks = hooks;
  }

  /** Calls the node's enter hook or exit hook. */
  protected abstract @Nullable TreeNode<?> hook(TreeNode<?> node, boolean entering);

  /** Walks a tree, with the hooks able to find this walker. */
  public final TreeNode<?> start(TreeNode<?> root) {
    return run(Objects.requireNonNull(root, "root"), false, this);
  }

  /** Returns whether these are the hooks that this walker calls. */
  public final boolean calls(Object candidate) {
    return hooks == candidate;
  }

  @Override
  public @Nullable TreeNode<?> mapChildren(TreeNode<?> node, int depth) {
    return resume(enterDeep(node), depth);
  }

  /** Goes on from the result of an enter hook, which may be of any type. */
  protected final @Nullable TreeNode<?> resume(@Nullable TreeNode<?> entered, int depth) {
    boolean descends = descends();
    return entered == null
        ? null
        : exitDeep(descends ? entered.treeMapChildren(this, depth) : entered);
  }

  /** Returns the result of an exit hook, unless the hook asked to skip what is already walked. */
  protected final @Nullable TreeNode<?> exited(@Nullable TreeNode<?> result) {
    if (isSkipping() && !isStopped()) {
      throw new IllegalStateException(
          "skipChildren() works only in an enter hook: an exit hook runs after the children");
    }
    return result;
  }

  @Override
  final @Nullable TreeNode<?> enterDeep(TreeNode<?> node) {
    return hook(at(node), true);
  }

  @Override
  final @Nullable TreeNode<?> exitDeep(TreeNode<?> node) {
    return isStopped() ? node : exited(hook(at(node), false));
  }
}
