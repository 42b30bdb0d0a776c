package dev.treenode.spi;

/** Says whether an operation goes to the nodes of the same family, of other families, or both. */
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
