package dev.treenode.spi;

import org.jspecify.annotations.Nullable;

/**
 * A pass over one node's children that goes no further down. It runs the same generated code as a
 * whole traversal, so the two cannot disagree about what a child is.
 */
public abstract class ChildMapper extends Pass {
  private @Nullable Object displaced;

  /** Creates a mapper of the children that a selection goes into. */
  protected ChildMapper(Selection selection) {
    super(selection, 0);
    limit = 0;
  }

  /** Returns what goes in a child's place. */
  @Override
  public abstract @Nullable Object pastLimit(Family family, Object child);

  /** Passes each child to {@link #pastLimit}, and rebuilds the node if one comes back changed. */
  @SuppressWarnings("NullAway") // Only a callback can return null for a node, and there is none.
  public final Object mapChildren(NodeType type, Object node) {
    return type.visit(this, node, 0);
  }

  @Override
  final Object exitRebuilt(
      NodeType entered, Object node, @Nullable Object displacedNode, boolean due) {
    displaced = displacedNode;
    return node;
  }

  /** Returns, once, the node last rebuilt if its factory answered with a node from below it. */
  public final @Nullable Object takeDisplaced() {
    Object node = displaced;
    displaced = null;
    return node;
  }
}
