package dev.treenode.spi;

import dev.treenode.TreeNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The walker of a generated scanner or rewriter. Its {@link #mapChildren} also calls the node's
 * hooks, so that one type dispatch serves all three steps. Given {@link #ENTER} or {@link #EXIT} as
 * the depth, it calls just that hook.
 */
public abstract class HookWalker extends Walker {
  /** In place of a depth: call only the enter hook. */
  protected static final int ENTER = -1;

  /** In place of a depth: call only the exit hook. */
  protected static final int EXIT = -2;

  private final Object owner;

  /** Creates a walker that calls the hooks of a scanner or rewriter. */
  protected HookWalker(Object owner, boolean mayHaveOrigins) {
    super(mayHaveOrigins);
    this.owner = owner;
  }

  /** Walks a tree, with the hooks able to find this walker. */
  public final TreeNode<?> start(TreeNode<?> root) {
    return run(Objects.requireNonNull(root, "root"), false, this);
  }

  /** Returns whether these are the hooks that this walker calls. */
  public final boolean calls(Object hooks) {
    return owner == hooks;
  }

  /** Returns whether the children do not simply follow the enter hook. */
  protected final boolean isInterrupted(int depth) {
    return depth == ENTER || isSkipping();
  }

  /** Goes on from the result of an enter hook, which may be of any type. */
  protected final @Nullable TreeNode<?> resume(@Nullable TreeNode<?> entered, int depth) {
    if (depth == ENTER || entered == null) {
      return entered;
    }
    return exitDeep(descends() ? entered.treeMapChildren(this, depth) : entered);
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
    return mapChildren(node, ENTER);
  }

  @Override
  final @Nullable TreeNode<?> exitDeep(TreeNode<?> node) {
    return isStopped() ? node : mapChildren(node, EXIT);
  }
}
