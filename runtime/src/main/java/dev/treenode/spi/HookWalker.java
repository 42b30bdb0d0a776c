package dev.treenode.spi;

import dev.treenode.TreeNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The walker of a generated scanner or rewriter. Its {@link #visit} dispatches on the node's type
 * once, for the enter hook, the children and the exit hook.
 */
public abstract class HookWalker extends Walker {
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
    return exitDeep(descends() ? mapChildren(entered, depth + 1) : entered);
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
    return asNode(visit(node, ENTER), node);
  }

  @Override
  final @Nullable TreeNode<?> exitDeep(TreeNode<?> node) {
    return asNode(visit(node, EXIT), node);
  }
}
