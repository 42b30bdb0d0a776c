package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Expr.Binary;
import dev.treenode.samples.sql.Expr.Bool;
import dev.treenode.samples.sql.Expr.Call;
import dev.treenode.samples.sql.Expr.Case;
import dev.treenode.samples.sql.Expr.Cast;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Constant;
import dev.treenode.samples.sql.Expr.Extract;
import dev.treenode.samples.sql.Expr.Negate;
import dev.treenode.samples.sql.Expr.Null;
import dev.treenode.samples.sql.Expr.Num;
import dev.treenode.samples.sql.Expr.Parameter;
import dev.treenode.samples.sql.Expr.Star;
import dev.treenode.samples.sql.Expr.Str;
import dev.treenode.samples.sql.Expr.Subquery;
import dev.treenode.samples.sql.Expr.Substring;
import dev.treenode.samples.sql.Expr.When;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import net.sf.jsqlparser.expression.AnalyticExpression;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.BooleanValue;
import net.sf.jsqlparser.expression.CaseExpression;
import net.sf.jsqlparser.expression.CastExpression;
import net.sf.jsqlparser.expression.CollateExpression;
import net.sf.jsqlparser.expression.DateTimeLiteralExpression;
import net.sf.jsqlparser.expression.DateUnitExpression;
import net.sf.jsqlparser.expression.DoubleValue;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.ExtractExpression;
import net.sf.jsqlparser.expression.IntervalExpression;
import net.sf.jsqlparser.expression.JdbcNamedParameter;
import net.sf.jsqlparser.expression.JdbcParameter;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.expression.SignedExpression;
import net.sf.jsqlparser.expression.StringValue;
import net.sf.jsqlparser.expression.TimeKeyExpression;
import net.sf.jsqlparser.expression.TimezoneExpression;
import net.sf.jsqlparser.expression.TrimFunction;
import net.sf.jsqlparser.expression.WhenClause;
import net.sf.jsqlparser.expression.operators.arithmetic.Concat;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.Select;
import org.jspecify.annotations.Nullable;

/** Converts JSqlParser's values: what may stand on one side of a comparison. */
final class ValueReader {
  private static final Pattern NUMBER =
      Pattern.compile("(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
  private static final Pattern EXACT = Pattern.compile("-?(\\d{1,38}|\\d{0,38}\\.\\d{1,38})");
  private static final Pattern STRING = Pattern.compile("'x*'");

  /** Syntax that JSqlParser reads as a call, though it does not give one value. */
  private static final Set<String> NOT_FUNCTIONS =
      Set.of("ALL", "ANY", "SOME", "ROW", "ROLLUP", "CUBE");

  private final Tokens tokens;
  private final PlanReader plans;
  private final Function<Expression, Expr> expressions;

  ValueReader(Tokens tokens, PlanReader plans, Function<Expression, Expr> expressions) {
    this.tokens = tokens;
    this.plans = plans;
    this.expressions = expressions;
  }

  Expr read(Expression parsed) {
    return tokens.nested(
        () -> parsed instanceof BinaryExpression binary ? chain(binary) : term(parsed));
  }

  /** Returns the links of a chain such as {@code a + b + c}, innermost first. */
  static Deque<BinaryExpression> leftSpine(BinaryExpression last, Predicate<Expression> isLink) {
    Deque<BinaryExpression> links = new ArrayDeque<>(List.of(last));
    while (links.getFirst().getLeftExpression() instanceof BinaryExpression left
        && isLink.test(left)) {
      links.addFirst(left);
    }
    return links;
  }

  private Expr chain(BinaryExpression last) {
    int start = tokens.mark();
    Deque<BinaryExpression> links = leftSpine(last, link -> true);
    Expr left = read(links.getFirst().getLeftExpression());
    for (BinaryExpression link : links) {
      if (link.getLeftExpression() instanceof Concat && !(link instanceof Concat)) {
        // Databases disagree on which of the two binds tighter.
        throw tokens.refuse("'" + tokens.peek() + "' after '||' without parentheses");
      }
      Operator operator = tokens.symbol(Operator.values(), each -> each.symbol);
      left = new Binary(operator, left, read(link.getRightExpression()), tokens.since(start));
    }
    return left;
  }

  private Expr term(Expression parsed) {
    int start = tokens.mark();
    if (parsed instanceof net.sf.jsqlparser.schema.Column column) {
      return column(column);
    }
    if (isNumber(parsed)) {
      return number("", start);
    }
    if (parsed instanceof StringValue) {
      String quoted = tokens.take(STRING);
      String value = quoted.substring(1, quoted.length() - 1).replace("''", "'");
      return new Str(value, tokens.since(start));
    }
    if (parsed instanceof BooleanValue) {
      return new Bool(Truth.valueOf(tokens.expectAny("TRUE", "FALSE")), tokens.since(start));
    }
    if (parsed instanceof NullValue) {
      tokens.expect("NULL");
      return new Null(tokens.since(start));
    }
    if (isConstant(parsed)) {
      return new Constant(tokens.verbatim(parsed), tokens.since(start));
    }
    if (parsed instanceof JdbcParameter || parsed instanceof JdbcNamedParameter) {
      return new Parameter(tokens.verbatim(parsed), tokens.since(start));
    }
    if (parsed instanceof SignedExpression signed) {
      return signed(signed.getExpression(), start);
    }
    if (parsed instanceof ParenthesedExpressionList<?> list) {
      if (list.size() != 1) {
        throw tokens.refuse("a row value");
      }
      return tokens.parenthesised(() -> expressions.apply(list.get(0)));
    }
    if (parsed instanceof Select) {
      return new Subquery(plans.subquery(parsed), tokens.since(start));
    }
    if (parsed instanceof net.sf.jsqlparser.expression.Function call) {
      if (call.getNamedParameters() != null && tokens.accept("SUBSTRING")) {
        return substring(call.getNamedParameters(), start);
      }
      return call(call.getMultipartName().get(0), elements(call.getParameters()));
    }
    if (parsed instanceof TrimFunction trim && trim.getExpression() != null) {
      return call("TRIM", List.of(trim.getExpression()));
    }
    if (parsed instanceof CastExpression cast && cast.getColDataType() != null) {
      return cast(cast, start);
    }
    if (parsed instanceof ExtractExpression extract) {
      tokens.expect("EXTRACT", "(");
      String field = tokens.verbatim(extract.getName());
      tokens.expect("FROM");
      Expr operand = read(extract.getExpression());
      tokens.expect(")");
      return new Extract(field, operand, tokens.since(start));
    }
    if (parsed instanceof CaseExpression choice) {
      return choice(choice, start);
    }
    throw refusal(parsed);
  }

  private static boolean isNumber(Expression parsed) {
    return parsed instanceof LongValue || parsed instanceof DoubleValue;
  }

  private static boolean isConstant(Expression parsed) {
    return parsed instanceof DateTimeLiteralExpression
        || parsed instanceof TimeKeyExpression
        || parsed instanceof DateUnitExpression
        || (parsed instanceof CastExpression cast
            && cast.isImplicitCast()
            && cast.getLeftExpression() instanceof StringValue)
        || (parsed instanceof IntervalExpression interval
            && interval.isUsingIntervalKeyword()
            && interval.getExpression() == null);
  }

  private SqlException refusal(Expression parsed) {
    if (parsed instanceof AnalyticExpression) {
      return tokens.refuseFirstOf("OVER", "FILTER", "WITHIN");
    }
    if (parsed instanceof CollateExpression || parsed instanceof TimezoneExpression) {
      return tokens.refuseFirstOf("COLLATE", "AT", "AT TIME ZONE");
    }
    String kind = parsed.getClass().getSimpleName().replaceAll("(?<=[a-z])(?=[A-Z])", " ");
    return tokens.refuse(tokens.nextWords() + " (" + kind.toLowerCase(Locale.ROOT) + ")");
  }

  private Expr column(net.sf.jsqlparser.schema.Column parsed) {
    int start = tokens.mark();
    Optional<Name> table = qualifier(tokens, parsed.getTable());
    if (table.isEmpty() && tokens.peek().equals("ROWNUM")) {
      // It looks like a column, but its value would change if a filter moved.
      throw tokens.refuseNext();
    }
    return new Column(table, tokens.name(parsed.getColumnName()), tokens.since(start));
  }

  /** Reads the {@code t.} of {@code t.a} or {@code t.*}. */
  static Optional<Name> qualifier(Tokens tokens, @Nullable Table parsed) {
    if (parsed == null || parsed.getName() == null) {
      return Optional.empty();
    }
    if (parsed.getNameParts().size() > 1) {
      throw tokens.refuse("a column name with a schema");
    }
    Name table = tokens.name(parsed.getName());
    tokens.expect(".");
    return Optional.of(table);
  }

  private Expr signed(Expression operand, int start) {
    if (isNumber(operand)) {
      return number(tokens.expectAny("-", "+").equals("-") ? "-" : "", start);
    }
    if (tokens.peek().equals("+")) {
      throw tokens.refuse("unary '+'");
    }
    tokens.expect("-");
    return new Negate(read(operand), tokens.since(start));
  }

  private Expr number(String sign, int start) {
    String sql = sign + tokens.take(NUMBER);
    return EXACT.matcher(sql).matches()
        ? new Num(new BigDecimal(sql), tokens.since(start))
        : new Constant(sql, tokens.since(start));
  }

  static List<? extends Expression> elements(@Nullable ExpressionList<?> parsed) {
    if (parsed == null) {
      return List.of();
    }
    // JSqlParser hands over the inner parentheses of f((a)) as the list itself.
    return parsed instanceof ParenthesedExpressionList<?> ? List.<Expression>of(parsed) : parsed;
  }

  private Expr call(String parsedName, List<? extends Expression> parsedArguments) {
    int start = tokens.mark();
    if (NOT_FUNCTIONS.contains(tokens.peek())) {
      throw tokens.refuseNext();
    }
    Name function = tokens.name(parsedName);
    if (tokens.peek().equals(".")) {
      throw tokens.refuse("a function name with a schema");
    }
    tokens.expect("(");
    boolean distinct = tokens.acceptDistinct();
    List<Expr> arguments = tokens.commaSeparated(parsedArguments, this::argument);
    if (parsedArguments.isEmpty() && !tokens.peek().equals(")")) {
      throw tokens.refuse(function + " with keywords between its arguments");
    }
    tokens.expect(")");
    return new Call(function, distinct, arguments, tokens.since(start));
  }

  private Expr substring(List<? extends Expression> parsed, int start) {
    tokens.expect("(");
    Expr operand = read(parsed.get(0));
    tokens.expect("FROM");
    Expr from = read(parsed.get(1));
    Optional<Expr> length =
        tokens.clause(parsed.size() > 2 ? parsed.get(2) : null, this::read, "FOR");
    tokens.expect(")");
    return new Substring(operand, from, length, tokens.since(start));
  }

  private Expr argument(Expression parsed) {
    int start = tokens.mark();
    return tokens.accept("*")
        ? new Star(Optional.empty(), tokens.since(start))
        : expressions.apply(parsed);
  }

  private Expr cast(CastExpression parsed, int start) {
    boolean isCall = parsed.keyword != null && !parsed.keyword.isEmpty();
    if (isCall) {
      tokens.expect("CAST", "(");
    }
    Expr operand = expressions.apply(parsed.getLeftExpression());
    tokens.expect(isCall ? "AS" : "::");
    String type = tokens.verbatim(parsed.getColDataType());
    if (isCall) {
      tokens.expect(")");
    }
    return new Cast(operand, type, tokens.since(start));
  }

  private Expr choice(CaseExpression parsed, int start) {
    tokens.expect("CASE");
    Optional<Expr> subject = tokens.clause(parsed.getSwitchExpression(), expressions);
    List<When> branches = new ArrayList<>();
    for (WhenClause branch : parsed.getWhenClauses()) {
      tokens.expect("WHEN");
      Expr test = expressions.apply(branch.getWhenExpression());
      tokens.expect("THEN");
      branches.add(new When(test, expressions.apply(branch.getThenExpression())));
    }
    Optional<Expr> otherwise = tokens.clause(parsed.getElseExpression(), expressions, "ELSE");
    tokens.expect("END");
    return new Case(subject, List.copyOf(branches), otherwise, tokens.since(start));
  }
}
