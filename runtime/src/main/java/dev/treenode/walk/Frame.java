package dev.treenode.walk;

import dev.treenode.TreeNode;
import org.jspecify.annotations.Nullable;

/** The state of a {@link Pass} at one depth. All the nodes at that depth use it in turn. */
final class Frame {
  /** The parent's frame; the one outside the root has itself. */
  final Frame above;

  private @Nullable Frame below;
  private @Nullable Cursor<?> cursor;

  /** The node that the parent holds. */
  TreeNode<?> original;

  /** The node whose children are walked: the original, or what an enter hook put in its place. */
  TreeNode<?> node;

  @Nullable Object context;
  @Nullable Object @Nullable [] passedDown;

  /** How many children have been entered, and how many of those have changed. */
  int childCount;

  int changeCount;

  Frame(TreeNode<?> root, @Nullable Object context) {
    above = this;
    original = root;
    node = root;
    this.context = context;
  }

  private Frame(Frame above) {
    this.above = above;
    original = above.node;
    node = above.node;
  }

  /** Returns the frame below, set up for a child. */
  Frame descend(TreeNode<?> child, @Nullable Object childContext) {
    if (below == null) {
      below = new Frame(this);
    }
    Frame frame = below;
    frame.original = child;
    frame.node = child;
    frame.context = childContext;
    frame.cursor = null;
    frame.passedDown = null;
    frame.childCount = 0;
    frame.changeCount = 0;
    return frame;
  }

  void replace(TreeNode<?> replacement) {
    node = replacement;
    cursor = null;
  }

  /** Returns this frame's cursor. Cursors are made on request, and each only once. */
  @SuppressWarnings({"unchecked", "NullAway"}) // The frames down to this one are all in use.
  <N> Cursor<N> cursor(boolean acrossFamilies) {
    Frame known = this;
    while (known.cursor == null && known.above != known) {
      known = known.above;
    }
    for (; known != this; known = known.below) {
      Frame next = known.below;
      next.cursor =
          new Cursor<>(
              (Cursor<N>) known.cursor,
              known.childCount - 1,
              next.node,
              acrossFamilies,
              next.node != next.original);
    }
    return (Cursor<N>) cursor;
  }
}
