package dev.treenode.samples.sql;

/** Which sides of a join keep their unmatched rows, padded with NULLs. */
public enum JoinKind {
  INNER(false, false),
  LEFT(true, false),
  RIGHT(false, true),
  FULL(true, true);

  final boolean keepsLeft;
  final boolean keepsRight;

  JoinKind(boolean keepsLeft, boolean keepsRight) {
    this.keepsLeft = keepsLeft;
    this.keepsRight = keepsRight;
  }
}
