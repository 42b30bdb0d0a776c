package dev.treenode.walk;

import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link WalkRun} remembers about a node while it visits the children. A frame is used again
 * for later nodes, which saves allocating one for each.
 */
final class Frame {
  /** The frame of the nearest ancestor that has one. The frame outside the root has itself. */
  final Frame above;

  final int depth;
  @Nullable Frame below;

  /** How many nodes the run had entered with this one. */
  long number;

  /** The node that the parent holds. */
  Object original;

  /** The node whose children are walked: the original, or what an enter hook put in its place. */
  Object node;

  NodeType type;
  @Nullable Object context;

  /** The context of every child, unless there is a table. */
  @Nullable Object passedDown;

  @Nullable Object @Nullable [] byChild;

  /** How many children have been reached. Kept only in a run that enters all, or with a table. */
  int childCount;

  /** The original's place, once it has been asked for. */
  @Nullable Cursor<?> cursor;

  /** Where in {@link Results} each child is, for a wide node, and how many children that covers. */
  @Nullable IdentityHashMap<Object, Integer> resultIndex;

  int indexed;
  private @Nullable List<Child> children;

  Frame(@Nullable Frame above, NodeType type, Object node) {
    this.above = above == null ? this : above;
    depth = above == null ? 0 : above.depth + 1;
    this.type = type;
    this.node = node;
    original = node;
  }

  /** Returns the frame below, set up for a node. */
  Frame descend(long count, NodeType childType, Object child, @Nullable Object childContext) {
    if (below == null) {
      below = new Frame(this, childType, child);
    }
    Frame frame = below;
    frame.number = count;
    frame.original = child;
    frame.node = child;
    frame.type = childType;
    frame.context = childContext;
    frame.passedDown = childContext;
    frame.byChild = null;
    frame.childCount = 0;
    frame.cursor = null;
    frame.resultIndex = null;
    frame.children = null;
    return frame;
  }

  /** Returns the node's children with their places. It is asked only after the enter hooks. */
  List<Child> children(Edges edges) {
    if (children == null) {
      children = Child.allOf(type, node, edges);
    }
    return children;
  }
}
