package dev.treenode.processor.model;

/**
 * Says how the rewrites called on a sort, such as {@code Stmt}, come to return that sort and not
 * the root.
 */
public enum Narrowing {
  /** It is not a sort. */
  NONE,

  /** No slot takes both this sort and another, so a rewrite that leaves it is always refused. */
  ALWAYS_CHECKED,

  /**
   * A wider slot lets its nodes be replaced by others, and so must a wider variable. Only a caller
   * that uses the result as the sort has it checked, by the cast that the compiler adds.
   */
  CHECKED_BY_CALLER
}
