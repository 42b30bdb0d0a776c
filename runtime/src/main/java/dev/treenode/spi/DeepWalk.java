package dev.treenode.spi;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import org.jspecify.annotations.Nullable;

/** Goes on with a {@link Walker}'s pass on an explicit stack, below the recursion limit. */
final class DeepWalk {
  private final Walker walker;
  private final Segment first;

  DeepWalk(Walker walker) {
    this.walker = walker;
    first = new Segment(null, 16, walker);
  }

  @Nullable TreeNode<?> walk(TreeNode<?> root) {
    Segment segment = first;
    int depth = 0;
    TreeNode<?> node = root;
    while (true) {
      TreeNode<?> result = walker.enterDeep(node);
      if (result != node && depth >= Walker.MAX_REWRITE_DEPTH) {
        throw endless(node);
      }
      if (walker.descends() && result != null) {
        Segment target = segment.isFull() ? segment.below(walker) : segment;
        if (target.open(result)) {
          segment = target;
          depth++;
          node = segment.currentChild();
          continue;
        }
      }
      while (true) {
        result = result == null ? null : walker.exitDeep(result);
        if (depth == 0) {
          return result;
        }
        if (segment.finishChild(result) && result != null && !walker.isStopped()) {
          node = segment.currentChild();
          break;
        }
        result = segment.close();
        depth--;
        segment = segment.size == 0 && segment.above != null ? segment.above : segment;
      }
    }
  }

  private static TreeException endless(TreeNode<?> node) {
    return new TreeException(
        "A top-down rule is still replacing "
            + node.treeNodeType().simpleName()
            + " at the depth limit of "
            + Walker.MAX_REWRITE_DEPTH
            + " levels. A rule that wraps its match meets it again inside the wrapper: rewrite bottom-up, or skip the replacement's children.");
  }

  /** A run of levels. Small arrays stay young, where stores are cheap, and are never copied. */
  private static final class Segment {
    private static final int MAX_LEVELS = 1024;

    private final @Nullable Segment above;
    private @Nullable Segment below;
    private final ChildStack children;
    private final TreeNode<?>[] parents;
    private final int[] firstChild;
    private final int[] currentChild;
    private final boolean[] changed;
    private int size;

    Segment(@Nullable Segment above, int levels, Walker walker) {
      this.above = above;
      children = walker.newStack(2 * levels);
      parents = new TreeNode<?>[levels];
      firstChild = new int[levels];
      currentChild = new int[levels];
      changed = new boolean[levels];
    }

    boolean isFull() {
      return size == parents.length;
    }

    Segment below(Walker walker) {
      if (below == null) {
        below = new Segment(this, Math.min(MAX_LEVELS, 2 * parents.length), walker);
      }
      return below;
    }

    /** Starts a level for a node, unless it is a leaf. */
    boolean open(TreeNode<?> node) {
      int start = children.size();
      if (children.pushChildren(node) == 0) {
        return false;
      }
      parents[size] = node;
      firstChild[size] = start;
      currentChild[size] = start;
      changed[size++] = false;
      return true;
    }

    TreeNode<?> currentChild() {
      return children.get(currentChild[size - 1]);
    }

    /** Records what became of the current child, and returns whether another follows. */
    boolean finishChild(@Nullable TreeNode<?> result) {
      int index = currentChild[size - 1]++;
      if (result != children.get(index)) {
        children.set(index, result);
        changed[size - 1] = true;
      }
      return index + 1 < children.size();
    }

    TreeNode<?> close() {
      int start = firstChild[--size];
      TreeNode<?> result = changed[size] ? children.rebuild(parents[size], start) : parents[size];
      children.truncate(start);
      return result;
    }
  }
}
