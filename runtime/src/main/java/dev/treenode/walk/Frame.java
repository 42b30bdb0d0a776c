package dev.treenode.walk;

import dev.treenode.spi.NodeType;
import org.jspecify.annotations.Nullable;

/**
 * What a walk remembers about a node while it visits the children. A deep walk holds one for each
 * level, so it is kept to 64 bytes.
 */
final class Frame {
  /** The number of a frame for a node that the walk does not enter, and so never leaves. */
  static final long IMPLIED = -1;

  /** A context for the later siblings. It may be null, hence the wrapper. */
  record PassedOn(@Nullable Object context) {}

  /** The frame of the nearest ancestor that has one. The frame outside the root has itself. */
  final Frame above;

  /** How many nodes the walk had entered with this one. */
  final long number;

  /** The node that the parent holds. */
  final Object original;

  /** The node whose children are walked: the original, or what an enter hook put in its place. */
  Object node;

  NodeType type;
  @Nullable Object context;

  /** The context of every further child, unless there is a table. */
  @Nullable Object passedDown;

  @Nullable Object @Nullable [] byChild;
  @Nullable PassedOn passedOn;

  /** How many children have been reached. Kept only in a walk that enters all, or with a table. */
  int childCount;

  /** The original's place, once it has been asked for. */
  @Nullable Cursor<?> cursor;

  /** What a fold has had to find out about the children. */
  Results.@Nullable Siblings siblings;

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

  /** Gives every further child one context, whatever was asked for them before. */
  void passToRest(@Nullable Object rest) {
    passedDown = rest;
    byChild = null;
  }
}
