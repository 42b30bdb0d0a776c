package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Expr.Binary;
import dev.treenode.samples.sql.Expr.Call;
import dev.treenode.samples.sql.Expr.Cast;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Like;
import dev.treenode.samples.sql.Expr.Negate;
import dev.treenode.samples.sql.Expr.Num;
import dev.treenode.samples.sql.Expr.Parameter;
import dev.treenode.samples.sql.Expr.Str;
import dev.treenode.samples.sql.Expr.Substring;
import dev.treenode.samples.sql.Expr.Ungrouped;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;

/** What evaluating an expression may do besides giving a value. */
final class Effects {
  private static final Set<String> AGGREGATES = Set.of("COUNT", "SUM", "AVG", "MIN", "MAX");
  private static final Set<String> NEVER_FAIL =
      Set.of("COALESCE", "NULLIF", "UPPER", "LOWER", "TRIM", "LENGTH", "CHAR_LENGTH");
  private static final Set<String> MAY_FAIL =
      Set.of("ABS", "MOD", "ROUND", "FLOOR", "CEIL", "CEILING", "POWER", "SQRT", "SUBSTRING");

  /** Written like columns, as in {@code q.NEXTVAL}, these read or advance a sequence. */
  private static final Set<String> SEQUENCE_VALUES = Set.of("NEXTVAL", "CURRVAL");

  private Effects() {}

  static boolean isAggregate(Expr expr) {
    // With two arguments, MIN and MAX are scalar functions in some databases.
    return calls(expr, AGGREGATES) && expr.children().size() == 1;
  }

  /**
   * Returns whether a rule may delete an expression whose value is not needed. Any function that is
   * not listed here may be random, or an aggregate, which decides how many rows the query has. A
   * parameter has to keep its place, and a sequence has to advance as often as before.
   */
  static boolean mayBeDropped(Expr expr) {
    return expr.collectAll(Expr.class).stream().noneMatch(Effects::isOpaque);
  }

  /** Returns whether an expression's value for one group is the same if others are filtered out. */
  static boolean ignoresOtherGroups(Expr expr) {
    return expr.collectAll(Expr.class).stream()
        .noneMatch(e -> isOpaque(e) && !isAggregate(e) && !(e instanceof Parameter));
  }

  /** Returns whether an expression depends on nothing but the columns that it names. */
  static boolean mayBeMoved(Expr expr) {
    return !expr.exists(e -> isOpaque(e) || !e.innerChildren().isEmpty());
  }

  /** Returns whether some row may make an expression overflow, divide by zero or the like. */
  static boolean mayFail(Expr expr) {
    return expr.exists(Effects::mayItselfFail);
  }

  private static boolean isOpaque(Expr expr) {
    return expr instanceof Parameter
        || (expr instanceof Column column && SEQUENCE_VALUES.contains(column.name().looseKey()))
        || (expr instanceof Call && !calls(expr, NEVER_FAIL) && !calls(expr, MAY_FAIL));
  }

  private static boolean mayItselfFail(Expr expr) {
    if (expr instanceof Binary binary) {
      boolean divides =
          binary.operator() == Operator.DIVIDE || binary.operator() == Operator.MODULO;
      return !(divides
          && binary.right() instanceof Num divisor
          && divisor.value().compareTo(BigDecimal.ONE) >= 0);
    }
    if (expr instanceof Like like) {
      // A pattern that ends in its escape character is an error.
      return like.escape().isPresent()
          || !(like.pattern() instanceof Str pattern && !pattern.value().endsWith("\\"));
    }
    return expr instanceof Negate
        || expr instanceof Ungrouped
        || expr instanceof Cast
        || expr instanceof Substring
        || (expr instanceof Call && !calls(expr, NEVER_FAIL));
  }

  private static boolean calls(Expr expr, Set<String> functions) {
    return expr instanceof Call call
        && functions.contains(call.function().sql().toUpperCase(Locale.ROOT));
  }
}
