package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.Tag;
import dev.treenode.TreeNodeClass;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** A value, a condition, or an item of a select list or an ORDER BY. */
@TreeNodeClass
public sealed interface Expr extends ExprOps {
  @Override
  default String simpleString() {
    return Labels.of(this);
  }

  /** A constant that the rules can compute with. */
  sealed interface Literal extends Expr {}

  /** An expression whose value is TRUE, FALSE or UNKNOWN. */
  sealed interface Condition extends Expr {}

  /** An AND or an OR. One node holds a whole chain, so a long chain is wide, not deep. */
  sealed interface Junction extends Condition {
    List<Expr> operands();
  }

  /** An exact number. Its scale is part of its type, so 1 and 1.0 differ. */
  record Num(BigDecimal value, Meta meta) implements Literal {}

  record Str(String value, Meta meta) implements Literal {}

  record Bool(Truth value, Meta meta) implements Literal {}

  /** The keyword NULL, which unlike UNKNOWN has no type. */
  record Null(Meta meta) implements Literal {}

  /** A constant that is passed on as written, such as a date or a floating-point number. */
  record Constant(String sql, Meta meta) implements Expr {}

  record Parameter(String sql, Meta meta) implements Expr {}

  record Column(Optional<Name> table, Name name, Meta meta) implements Expr {}

  record Negate(Expr operand, Meta meta) implements Expr {}

  record UnaryPlus(Expr operand, Meta meta) implements Expr {}

  record Binary(Operator operator, Expr left, Expr right, Meta meta) implements Expr {}

  /**
   * A chain that mixes {@code ||} with arithmetic, such as {@code 1 + 2 || 3}. Databases disagree
   * on which binds tighter, so it stays flat, with an operator between each two operands.
   */
  record Ungrouped(List<Operator> operators, List<Expr> operands, Meta meta) implements Expr {}

  record Call(Name function, boolean distinct, List<Expr> arguments, Meta meta) implements Expr {}

  record Cast(Expr operand, String type, Meta meta) implements Expr {}

  record Extract(String field, Expr operand, Meta meta) implements Expr {}

  record Substring(Expr operand, Expr from, Optional<Expr> length, Meta meta) implements Expr {}

  record Case(Optional<Expr> subject, List<When> branches, Optional<Expr> otherwise, Meta meta)
      implements Expr {}

  /** A branch of a {@link Case}. It is no node, but the expressions in it are children. */
  record When(Expr test, Expr result) {}

  record Subquery(Plan query, Meta meta) implements Expr {}

  record And(List<Expr> operands, Meta meta) implements Junction {}

  record Or(List<Expr> operands, Meta meta) implements Junction {}

  /** Also stands for the NOT of NOT IN, NOT LIKE, NOT BETWEEN and IS NOT. */
  record Not(Expr operand, Meta meta) implements Condition {
    /** Set if the text had the NOT inside the test, as in {@code a IS NOT NULL}. */
    static final Tag<Boolean> INFIX = new Tag<>("infix", Boolean.class);
  }

  record Compare(Comparison comparison, Expr left, Expr right, Meta meta) implements Condition {}

  /** A comparison with ALL rows of a query, or with ANY. */
  record Quantified(Comparison comparison, Expr operand, boolean all, Plan query, Meta meta)
      implements Condition {}

  record IsNull(Expr operand, Meta meta) implements Condition {}

  record Is(Expr operand, Truth truth, Meta meta) implements Condition {}

  record Between(Expr operand, Expr low, Expr high, Meta meta) implements Condition {}

  record Like(Expr operand, Expr pattern, Optional<Expr> escape, Meta meta) implements Condition {}

  record InList(Expr operand, List<Expr> candidates, Meta meta) implements Condition {}

  record InQuery(Expr operand, Plan query, Meta meta) implements Condition {}

  record Exists(Plan query, Meta meta) implements Condition {}

  record Star(Optional<Name> table, Meta meta) implements Expr {}

  record Alias(Expr value, Name name, Meta meta) implements Expr {}

  /** A position in the select list, as in {@code ORDER BY 2}. */
  record Ordinal(BigInteger position, Meta meta) implements Expr {}

  /** A key of an ORDER BY; {@code order} is such as {@code DESC NULLS LAST}, or empty. */
  record SortKey(Expr key, String order, Meta meta) implements Expr {}
}
