package dev.treenode.spi;

/** Which of the nodes inside a node an operation goes to. */
public enum Edges {
  /** Those of the node's own family. */
  CHILDREN,
  /** Those of other families. */
  INNER_CHILDREN,
  /** Both, together in declaration order. */
  ALL;

  /** Returns whether the operation goes to an inner child or, given false, to a child. */
  public boolean include(boolean inner) {
    return this != (inner ? CHILDREN : INNER_CHILDREN);
  }
}
