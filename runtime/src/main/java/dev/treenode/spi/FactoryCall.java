package dev.treenode.spi;

import org.jspecify.annotations.Nullable;

/**
 * One rebuild by a factory, which may answer with any node.
 *
 * @param entered the node whose children changed
 * @param arguments its components, with the new children
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record FactoryCall(
    NodeType type, Object entered, @Nullable Object[] arguments, Object answer) {
  /** Returns whether the factory picked its answer out of its arguments, at any depth. */
  public boolean isFromBelow() {
    if (holdsTheArguments()) {
      return false;
    }
    NodeSearch below = new NodeSearch();
    for (int i = 0; i < arguments.length; i++) {
      below.addNodesIn(type.partShape(i), arguments[i]);
    }
    return below.contains(type.family(), answer);
  }

  /** Most answers are the plain node, which cannot be below its own children. */
  private boolean holdsTheArguments() {
    boolean same = type.describes(answer);
    for (int i = 0; same && i < arguments.length; i++) {
      same = !type.partShape(i).holds(Edges.ALL) || type.get(answer, i) == arguments[i];
    }
    return same;
  }
}
