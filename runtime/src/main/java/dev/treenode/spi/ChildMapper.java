package dev.treenode.spi;

import org.jspecify.annotations.Nullable;

/**
 * A pass over one node's children that goes no further down. It runs the same generated code as a
 * whole traversal, so the two cannot disagree about what a child is.
 */
public abstract class ChildMapper extends Pass {
  private @Nullable FactoryCall factoryCall;

  /** Creates a mapper of the children that a selection goes into. */
  protected ChildMapper(Selection selection) {
    super(selection, /* callbacks= */ 0, /* limit= */ 0);
  }

  /** Returns what goes in a child's place. */
  @Override
  public abstract @Nullable Object pastLimit(Family family, Object child);

  /** Passes each child to {@link #pastLimit}, and rebuilds the node if one comes back changed. */
  @SuppressWarnings("NullAway") // Only a callback can return null for a node, and there is none.
  public final Object mapChildren(NodeType type, Object node) {
    factoryCall = null;
    return type.visit(this, node, 0);
  }

  @Override
  final Object exitAnswered(FactoryCall call) {
    factoryCall = call;
    return call.answer();
  }

  /** Returns the call that gave the latest result of {@link #mapChildren}, if a factory gave it. */
  public final @Nullable FactoryCall factoryCall() {
    return factoryCall;
  }
}
