package dev.treenode.samples.lineage.model;

import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** An expression over the columns of a plan node's input. */
@TreeNodeClass
public sealed interface Expr extends ExprOps {
  Expr NULL = new Literal("NULL");

  /** Where a call's name is written. */
  enum Syntax {
    FUNCTION,
    PREFIX,
    INFIX,
    POSTFIX
  }

  record InputRef(int index) implements Expr {}

  /** A column of an enclosing query. That query's plan is only pointed to, so it is no child. */
  record OuterRef(@NotChild Plan outer, int index) implements Expr {}

  record Literal(String sql) implements Expr {}

  record Call(String name, Syntax syntax, List<Expr> operands) implements Expr {
    public Call(String name, List<Expr> operands) {
      this(name, Syntax.FUNCTION, operands);
    }
  }

  record Cast(String function, Expr operand, String type) implements Expr {}

  /** Goes by position, since a cast or a union may have renamed the row's fields. */
  record FieldAccess(Expr row, int index, String name) implements Expr {}

  /** Any of the alternatives, as in a column of {@code VALUES}. */
  record OneOf(List<Expr> alternatives) implements Expr {}

  record Aggregate(String name, boolean distinct, List<Expr> operands, Optional<Expr> filter)
      implements Expr {
    public Aggregate(String name, List<Expr> operands) {
      this(name, false, operands, Optional.empty());
    }
  }

  /** A call over a window. {@code frame} is SQL, and empty for the default frame. */
  record Over(Expr call, List<Expr> partition, List<SortKey> order, String frame) implements Expr {}

  record SortKey(Expr expr, boolean descending) {}

  record Subquery(Plan query, Reads reads) implements Expr {}

  /** What an expression takes from a subquery. */
  enum Reads {
    VALUES,
    /** The right side of {@code IN} is only compared with. */
    MEMBERSHIP,
    /** {@code EXISTS} reads none of the selected columns. */
    EXISTENCE
  }

  /** Exists only while {@link Exprs#read} works its way down. */
  record Unread(@NotChild Supplier<Expr> oneLevel) implements Expr {}
}
