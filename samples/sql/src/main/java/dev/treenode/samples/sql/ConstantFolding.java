package dev.treenode.samples.sql;

import dev.treenode.rules.Rule;
import dev.treenode.samples.sql.Expr.Between;
import dev.treenode.samples.sql.Expr.Binary;
import dev.treenode.samples.sql.Expr.Bool;
import dev.treenode.samples.sql.Expr.Compare;
import dev.treenode.samples.sql.Expr.Condition;
import dev.treenode.samples.sql.Expr.InList;
import dev.treenode.samples.sql.Expr.Is;
import dev.treenode.samples.sql.Expr.IsNull;
import dev.treenode.samples.sql.Expr.Literal;
import dev.treenode.samples.sql.Expr.Negate;
import dev.treenode.samples.sql.Expr.Num;
import dev.treenode.samples.sql.Expr.Str;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;

/** Computes what involves only literals, where databases agree on the value and its type. */
final class ConstantFolding {
  static final Rule<Expr> RULE =
      Rule.bottomUp("ConstantFolding", Expr.class, ConstantFolding::fold);

  private static final int MAX_DIGITS = 38;

  /** Each link of a chain of || copies all that came before it. */
  private static final int MAX_STRING = 1000;

  private static final Pattern LETTERS = Pattern.compile("[A-Za-z]+");

  /** The type that a database gives a numeric literal, narrowest first. */
  private enum Type {
    INTEGER,
    BIGINT,
    NUMERIC;

    static Type of(BigDecimal value) {
      int bits = value.unscaledValue().bitLength();
      return value.scale() > 0 || bits >= Long.SIZE
          ? NUMERIC
          : bits >= Integer.SIZE ? BIGINT : INTEGER;
    }
  }

  private ConstantFolding() {}

  private static Expr fold(Expr expr) {
    Optional<Expr> folded =
        expr instanceof Condition
            ? truth(expr).map(truth -> new Bool(truth, expr.meta()))
            : value(expr);
    return folded.filter(unused -> !Shapes.isPinned(expr)).orElse(expr);
  }

  private static Optional<Expr> value(Expr expr) {
    if (expr instanceof Negate negate && negate.operand() instanceof Num operand) {
      return number(operand.value().negate(), Type.of(operand.value()), expr);
    }
    if (!(expr instanceof Binary binary)) {
      return Optional.empty();
    }
    if (binary.left() instanceof Num left && binary.right() instanceof Num right) {
      Type type = Collections.max(List.of(Type.of(left.value()), Type.of(right.value())));
      return arithmetic(binary.operator(), left.value(), right.value(), type)
          .flatMap(result -> number(result, type, expr));
    }
    return binary.operator() == Operator.CONCAT
            && binary.left() instanceof Str left
            && binary.right() instanceof Str right
            && left.value().length() + right.value().length() <= MAX_STRING
        ? Optional.of(new Str(left.value() + right.value(), expr.meta()))
        : Optional.empty();
  }

  /** No quotient is computed, since 6 / 2 is 3 in some databases and 3.0 in others. */
  private static Optional<BigDecimal> arithmetic(
      Operator operator, BigDecimal left, BigDecimal right, Type type) {
    boolean divisible = type != Type.NUMERIC && right.signum() != 0;
    return switch (operator) {
      case ADD -> Optional.of(left.add(right));
      case SUBTRACT -> Optional.of(left.subtract(right));
      case MULTIPLY -> Optional.of(left.multiply(right));
      case MODULO -> divisible ? Optional.of(left.remainder(right)) : Optional.empty();
      case DIVIDE, CONCAT -> Optional.empty();
    };
  }

  /** A wider literal would hide an overflow, and a narrower one could cause one further up. */
  private static Optional<Expr> number(BigDecimal result, Type type, Expr replaced) {
    return Type.of(result) == type && Math.max(result.precision(), result.scale()) <= MAX_DIGITS
        ? Optional.of(new Num(result, replaced.meta()))
        : Optional.empty();
  }

  private static Optional<Truth> truth(Expr expr) {
    if (expr instanceof Compare compare) {
      return compare(compare.comparison(), compare.left(), compare.right());
    }
    if (expr instanceof IsNull is && is.operand() instanceof Literal) {
      return Optional.of(Truth.of(isNull(is.operand())));
    }
    if (expr instanceof Is is) {
      return Truth.ofLiteral(is.operand()).map(truth -> Truth.of(truth == is.truth()));
    }
    if (expr instanceof Between between) {
      return combine(
          Truth::and,
          compare(Comparison.GREATER_OR_EQUAL, between.operand(), between.low()),
          compare(Comparison.LESS_OR_EQUAL, between.operand(), between.high()));
    }
    if (expr instanceof InList in && in.operand() instanceof Literal) {
      return in.candidates().stream()
          .map(candidate -> compare(Comparison.EQUAL, in.operand(), candidate))
          .reduce(Optional.of(Truth.FALSE), (left, right) -> combine(Truth::or, left, right));
    }
    return Optional.empty();
  }

  private static Optional<Truth> combine(
      BinaryOperator<Truth> operator, Optional<Truth> left, Optional<Truth> right) {
    return left.flatMap(first -> right.map(second -> operator.apply(first, second)));
  }

  private static Optional<Truth> compare(Comparison comparison, Expr left, Expr right) {
    if (isNull(left) || isNull(right)) {
      if (comparison.treatsNullAsValue()) {
        return left instanceof Literal && right instanceof Literal
            ? outcome(comparison, Boolean.compare(isNull(left), isNull(right)))
            : Optional.empty();
      }
      return Effects.mayBeDropped(left) && Effects.mayBeDropped(right)
          ? Optional.of(Truth.UNKNOWN)
          : Optional.empty();
    }
    if (left instanceof Num a && right instanceof Num b) {
      return outcome(comparison, a.value().compareTo(b.value()));
    }
    if (left instanceof Bool a && right instanceof Bool b) {
      return outcome(comparison, a.value().compareTo(b.value()));
    }
    if (left instanceof Str a && right instanceof Str b) {
      return compareStrings(comparison, a.value(), b.value());
    }
    return Optional.empty();
  }

  /** The collation is unknown: it decides the order, and may ignore case, accents and padding. */
  private static Optional<Truth> compareStrings(Comparison comparison, String left, String right) {
    if (left.equals(right)) {
      return outcome(comparison, 0);
    }
    boolean surelyDiffer = LETTERS.matcher(left + right).matches() && !left.equalsIgnoreCase(right);
    boolean orderMatters = comparison.holds(-1) != comparison.holds(1);
    return surelyDiffer && !orderMatters ? outcome(comparison, 1) : Optional.empty();
  }

  private static Optional<Truth> outcome(Comparison comparison, int order) {
    return Optional.of(Truth.of(comparison.holds(order)));
  }

  private static boolean isNull(Expr expr) {
    return Truth.UNKNOWN.isValueOf(expr);
  }
}
