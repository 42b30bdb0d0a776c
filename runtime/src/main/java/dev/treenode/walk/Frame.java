package dev.treenode.walk;

import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link WalkRun} remembers about a node while it visits the children. A deep walk holds one
 * for each level, so it is kept to 64 bytes.
 */
final class Frame {
  /** The frame of the nearest ancestor that has one. The frame outside the root has itself. */
  final Frame above;

  /** How many nodes the run had entered with this one. */
  final long number;

  /** The node that the parent holds. */
  final Object original;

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

  /** Where in {@link Results} each child is, for a wide node. */
  Results.@Nullable Index resultIndex;

  private @Nullable List<Child> children;

  Frame(@Nullable Frame above, long number, NodeType type, Object node, @Nullable Object context) {
    this.above = above == null ? this : above;
    this.number = number;
    this.type = type;
    this.node = node;
    this.context = context;
    original = node;
    passedDown = context;
  }

  boolean isOutside() {
    return above == this;
  }

  /** Returns the node's children with their places. It is asked only after the enter hooks. */
  List<Child> children(Edges edges) {
    if (children == null) {
      children = Child.allOf(type, node, edges);
    }
    return children;
  }
}
