package dev.treenode.spi;

import dev.treenode.TreeNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The walker of a generated scanner or rewriter. It dispatches on a node's type once, to a
 * generated method that calls the enter hook, walks the children and calls the exit hook. That
 * method tests only {@code depth > limit} on its usual path, since a large family has a copy for
 * each type.
 */
public abstract class HookWalker extends Walker {
  /** In place of a depth: call only the enter hook. */
  protected static final int ENTER = Integer.MAX_VALUE;

  /** In place of a depth: call only the exit hook. */
  protected static final int EXIT = ENTER - 1;

  /** The depth of the node being dispatched, as a visitor's methods have no parameter for it. */
  protected int nextDepth;

  private final Object owner;

  /** Creates a walker that calls the hooks of a scanner or rewriter. */
  protected HookWalker(Object owner, boolean mayHaveOrigins) {
    super(mayHaveOrigins);
    this.owner = owner;
  }

  /** Walks a tree, with the hooks able to find this walker. */
  public final TreeNode<?> start(TreeNode<?> root) {
    return run(Objects.requireNonNull(root, "root"), 0, this);
  }

  /** Returns whether these are the hooks that this walker calls. */
  public final boolean calls(Object hooks) {
    return owner == hooks;
  }

  @Override
  public @Nullable Object visit(@Nullable TreeNode<?> child, int depth) {
    nextDepth = depth;
    return child == null ? null : child.treeAccept(this);
  }

  /** Goes on from the result of an enter hook, which may be of any type. */
  protected final @Nullable Object resume(@Nullable Object entered, int depth) {
    if (depth == ENTER) {
      return entered;
    }
    boolean goesDown = descends();
    TreeNode<?> node = (TreeNode<?>) entered;
    return node == null ? null : exitDeep(goesDown ? mapChildren(node, depth + 1) : node);
  }

  /** Walks a node that is too deep to recurse into, unless the walk has stopped. */
  protected final @Nullable Object pastLimit(TreeNode<?> node, int depth) {
    return super.visit(node, depth);
  }

  /** Returns the result of an exit hook, unless the hook asked to skip what is already walked. */
  protected final @Nullable Object exited(@Nullable Object result, int depth) {
    if (depth > limit && !descends() && !isStopped()) {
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
    return isStopped() ? node : asNode(visit(node, EXIT), node);
  }
}
