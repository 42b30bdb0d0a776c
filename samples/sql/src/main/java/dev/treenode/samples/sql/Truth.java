package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Expr.Bool;
import dev.treenode.samples.sql.Expr.Null;
import java.util.Optional;

/** SQL's three truth values, in the order that makes AND the minimum and OR the maximum. */
public enum Truth {
  FALSE,
  UNKNOWN,
  TRUE;

  static Truth of(boolean value) {
    return value ? TRUE : FALSE;
  }

  /** Returns the value of TRUE, FALSE, UNKNOWN or NULL. */
  static Optional<Truth> ofLiteral(Expr expr) {
    if (expr instanceof Bool bool) {
      return Optional.of(bool.value());
    }
    return expr instanceof Null ? Optional.of(UNKNOWN) : Optional.empty();
  }

  boolean isValueOf(Expr expr) {
    return ofLiteral(expr).equals(Optional.of(this));
  }

  Truth not() {
    return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
  }

  Truth and(Truth other) {
    return compareTo(other) <= 0 ? this : other;
  }

  Truth or(Truth other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
