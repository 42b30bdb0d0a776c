package dev.treenode.samples.sql;

import dev.treenode.Origin;

/** SQL that is wrong or not supported. The message starts with the line and column. */
public final class SqlException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Origin origin;

  SqlException(Origin origin, String problem) {
    super(
        "line %s, column %s: %s"
            .formatted(origin.line().orElseThrow(), origin.startPosition().orElseThrow(), problem));
    this.origin = origin;
  }

  /** Returns where the problem is. Lines and columns count from 1. */
  public Origin origin() {
    return origin;
  }
}
