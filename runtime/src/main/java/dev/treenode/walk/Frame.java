package dev.treenode.walk;

import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import org.jspecify.annotations.Nullable;

/** The state of a {@link WalkRun} at one depth. All the nodes at that depth use it in turn. */
final class Frame {
  /** The parent's frame; the one outside the root has itself. */
  final Frame above;

  private @Nullable Frame below;
  private @Nullable Cursor<?> cursor;

  /** The node that the parent holds. */
  Object original;

  /** The node whose children are walked: the original, or what an enter hook put in its place. */
  Object node;

  NodeType type;

  @Nullable Object context;
  @Nullable Object @Nullable [] passedDown;

  /** How many children have been entered. */
  int childCount;

  Frame(Root root, @Nullable Object context) {
    above = this;
    original = root.node();
    node = root.node();
    type = root.type();
    this.context = context;
  }

  private Frame(Frame above) {
    this.above = above;
    original = above.node;
    node = above.node;
    type = above.type;
  }

  /** Returns the frame below, set up for a child. */
  Frame descend(NodeType childType, Object child, @Nullable Object childContext) {
    if (below == null) {
      below = new Frame(this);
    }
    Frame frame = below;
    frame.original = child;
    frame.node = child;
    frame.type = childType;
    frame.context = childContext;
    frame.cursor = null;
    frame.passedDown = null;
    frame.childCount = 0;

    return frame;
  }

  void replace(Object replacement) {
    type = type.family().typeOf(replacement);
    node = replacement;
    cursor = null;
  }

  /** Returns this frame's cursor. Cursors are made on request, and each only once. */
  @SuppressWarnings({"unchecked", "NullAway"}) // The frames down to this one are all in use.
  <N> Cursor<N> cursor(Edges edges) {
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
              new Root(next.type, next.node, edges),
              next.node != next.original);
    }
    return (Cursor<N>) cursor;
  }
}
