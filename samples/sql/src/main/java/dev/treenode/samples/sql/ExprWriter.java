package dev.treenode.samples.sql;

import static dev.treenode.samples.sql.Text.format;
import static dev.treenode.samples.sql.Text.join;
import static dev.treenode.samples.sql.Text.optional;
import static dev.treenode.samples.sql.Text.word;
import static java.util.stream.Collectors.joining;

import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.And;
import dev.treenode.samples.sql.Expr.Between;
import dev.treenode.samples.sql.Expr.Binary;
import dev.treenode.samples.sql.Expr.Bool;
import dev.treenode.samples.sql.Expr.Call;
import dev.treenode.samples.sql.Expr.Case;
import dev.treenode.samples.sql.Expr.Cast;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Compare;
import dev.treenode.samples.sql.Expr.Condition;
import dev.treenode.samples.sql.Expr.Constant;
import dev.treenode.samples.sql.Expr.Exists;
import dev.treenode.samples.sql.Expr.Extract;
import dev.treenode.samples.sql.Expr.InList;
import dev.treenode.samples.sql.Expr.InQuery;
import dev.treenode.samples.sql.Expr.Is;
import dev.treenode.samples.sql.Expr.IsNull;
import dev.treenode.samples.sql.Expr.Junction;
import dev.treenode.samples.sql.Expr.Like;
import dev.treenode.samples.sql.Expr.Negate;
import dev.treenode.samples.sql.Expr.Not;
import dev.treenode.samples.sql.Expr.Null;
import dev.treenode.samples.sql.Expr.Num;
import dev.treenode.samples.sql.Expr.Or;
import dev.treenode.samples.sql.Expr.Ordinal;
import dev.treenode.samples.sql.Expr.Parameter;
import dev.treenode.samples.sql.Expr.Quantified;
import dev.treenode.samples.sql.Expr.SortKey;
import dev.treenode.samples.sql.Expr.Star;
import dev.treenode.samples.sql.Expr.Str;
import dev.treenode.samples.sql.Expr.Subquery;
import dev.treenode.samples.sql.Expr.Substring;
import dev.treenode.samples.sql.Expr.UnaryPlus;
import dev.treenode.samples.sql.Expr.Ungrouped;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes expressions as standard SQL. A new kind of expression does not compile until it is here.
 */
final class ExprWriter implements ExprVisitor<Text> {
  /** How tightly an expression binds, loosest first. */
  private enum Level {
    OR,
    AND,
    NOT,
    TEST,
    UNGROUPED,
    CONCAT,
    SUM,
    PRODUCT,
    SIGN,
    ATOM
  }

  private final Function<Plan, Text> subqueries;

  ExprWriter(Function<Plan, Text> subqueries) {
    this.subqueries = subqueries;
  }

  Text write(Expr expr) {
    return new Text.Later(() -> expr.accept(this));
  }

  Text list(List<Expr> expressions) {
    return join(", ", expressions, this::write);
  }

  Text condition(Expr expr) {
    return condition(expr, Level.OR);
  }

  /** Where only a truth value can stand, UNKNOWN needs no cast to say its type. */
  private Text condition(Expr expr, Level level) {
    return expr instanceof Bool bool && bool.value() == Truth.UNKNOWN
        ? word("NULL")
        : atLeast(level, expr);
  }

  private Text atLeast(Level level, Expr expr) {
    return level(expr).compareTo(level) >= 0 ? write(expr) : format("(_)", write(expr));
  }

  private Text value(Expr expr) {
    return atLeast(Level.UNGROUPED, expr);
  }

  private Text subquery(Plan query) {
    return format("(_)", new Text.Later(() -> subqueries.apply(query)));
  }

  private static Level level(Expr expr) {
    if (expr instanceof Binary binary) {
      return switch (binary.operator()) {
        case CONCAT -> Level.CONCAT;
        case ADD, SUBTRACT -> Level.SUM;
        case MULTIPLY, DIVIDE -> Level.PRODUCT;
        case MODULO -> isWrittenAsMod(binary) ? Level.ATOM : Level.PRODUCT;
      };
    }
    if (expr instanceof Ungrouped) {
      return Level.UNGROUPED;
    }
    if (expr instanceof Junction) {
      return expr instanceof Or ? Level.OR : Level.AND;
    }
    if (expr instanceof Condition) {
      return expr instanceof Not ? Level.NOT : Level.TEST;
    }
    // A literal may start with a minus of its own, and two in a row would start a comment.
    return expr instanceof Negate
            || expr instanceof UnaryPlus
            || expr instanceof Num
            || expr instanceof Constant
        ? Level.SIGN
        : Level.ATOM;
  }

  private static boolean isWrittenAsMod(Binary binary) {
    return binary.operator() == Operator.MODULO && !Shapes.isPinned(binary);
  }

  @Override
  public Text visitNum(Num number) {
    return word(number.value().toPlainString());
  }

  @Override
  public Text visitStr(Str string) {
    return word("'" + string.value().replace("'", "''") + "'");
  }

  @Override
  public Text visitBool(Bool bool) {
    return word(bool.value() == Truth.UNKNOWN ? "CAST(NULL AS BOOLEAN)" : bool.value());
  }

  @Override
  public Text visitNull(Null node) {
    return word("NULL");
  }

  @Override
  public Text visitConstant(Constant constant) {
    return word(constant.sql());
  }

  @Override
  public Text visitParameter(Parameter parameter) {
    return word(parameter.sql());
  }

  @Override
  public Text visitColumn(Column column) {
    return qualified(column.table(), column.name());
  }

  @Override
  public Text visitStar(Star star) {
    return qualified(star.table(), "*");
  }

  private static Text qualified(Optional<Name> table, Object name) {
    return word(table.map(present -> present + ".").orElse("") + name);
  }

  @Override
  public Text visitNegate(Negate negate) {
    return format("-_", atLeast(Level.ATOM, negate.operand()));
  }

  @Override
  public Text visitUnaryPlus(UnaryPlus plus) {
    return format("+_", atLeast(Level.ATOM, plus.operand()));
  }

  @Override
  public Text visitUngrouped(Ungrouped chain) {
    String template =
        chain.operators().stream()
            .map(each -> " " + each.symbol + " _")
            .collect(joining("", "_", ""));
    return format(
        template,
        chain.operands().stream().map(each -> atLeast(Level.SIGN, each)).toArray(Text[]::new));
  }

  @Override
  public Text visitBinary(Binary binary) {
    Expr left = binary.left();
    Expr right = binary.right();
    if (isWrittenAsMod(binary)) {
      return format("MOD(_, _)", write(left), write(right));
    }
    String template = "_ " + binary.operator().symbol + " _";
    return switch (binary.operator()) {
      case ADD, SUBTRACT ->
          format(template, atLeast(Level.SUM, left), atLeast(Level.PRODUCT, right));
      case MULTIPLY, DIVIDE, MODULO ->
          format(template, atLeast(Level.PRODUCT, left), atLeast(Level.SIGN, right));
      // Databases rank || differently against arithmetic, so that always gets parentheses.
      case CONCAT ->
          format(
              template,
              level(left) == Level.CONCAT ? write(left) : atLeast(Level.SIGN, left),
              atLeast(Level.SIGN, right));
    };
  }

  @Override
  public Text visitCall(Call call) {
    return format(
        call.distinct() ? "_(DISTINCT _)" : "_(_)", word(call.function()), list(call.arguments()));
  }

  @Override
  public Text visitCast(Cast cast) {
    return format("CAST(_ AS _)", write(cast.operand()), word(cast.type()));
  }

  @Override
  public Text visitExtract(Extract extract) {
    return format("EXTRACT(_ FROM _)", word(extract.field()), value(extract.operand()));
  }

  @Override
  public Text visitSubstring(Substring substring) {
    return format(
        "SUBSTRING(_ FROM __)",
        value(substring.operand()),
        value(substring.from()),
        optional(" FOR _", substring.length().map(this::value)));
  }

  @Override
  public Text visitCase(Case choice) {
    Function<Expr, Text> test = choice.subject().isPresent() ? this::value : this::condition;
    return format(
        "CASE_ __ END",
        optional(" _", choice.subject().map(this::value)),
        join(
            " ",
            choice.branches(),
            when -> format("WHEN _ THEN _", test.apply(when.test()), write(when.result()))),
        optional(" ELSE _", choice.otherwise().map(this::write)));
  }

  @Override
  public Text visitSubquery(Subquery subquery) {
    return subquery(subquery.query());
  }

  @Override
  public Text visitAnd(And and) {
    return join(" AND ", and.operands(), operand -> condition(operand, Level.NOT));
  }

  @Override
  public Text visitOr(Or or) {
    return join(" OR ", or.operands(), operand -> condition(operand, Level.AND));
  }

  @Override
  public Text visitNot(Not not) {
    // After GROUP BY a IS NULL, a query may select NOT (a IS NULL) but not a IS NOT NULL.
    boolean mayBeInfix = !Shapes.isPinned(not) || not.meta().tag(Not.INFIX).isPresent();
    return test(not.operand(), " NOT")
        .filter(infix -> mayBeInfix)
        .orElseGet(
            () ->
                format(
                    "NOT _",
                    condition(
                        not.operand(),
                        not.operand() instanceof Exists ? Level.TEST : Level.CONCAT)));
  }

  /** Writes the tests that have a NOT of their own. */
  private Optional<Text> test(Expr expr, String not) {
    Text text = null;
    if (expr instanceof IsNull is) {
      text = format("_ IS" + not + " NULL", value(is.operand()));
    } else if (expr instanceof Is is) {
      text = format("_ IS" + not + " " + is.truth(), value(is.operand()));
    } else if (expr instanceof Between between) {
      text =
          format(
              "_" + not + " BETWEEN _ AND _",
              value(between.operand()),
              value(between.low()),
              value(between.high()));
    } else if (expr instanceof Like like) {
      text =
          format(
              "_" + not + " LIKE __",
              value(like.operand()),
              value(like.pattern()),
              optional(" ESCAPE _", like.escape().map(this::value)));
    } else if (expr instanceof InList in) {
      text = format("_" + not + " IN (_)", value(in.operand()), list(in.candidates()));
    } else if (expr instanceof InQuery in) {
      text = format("_" + not + " IN _", value(in.operand()), subquery(in.query()));
    }
    return Optional.ofNullable(text);
  }

  private Text test(Expr expr) {
    return test(expr, "").orElseThrow();
  }

  @Override
  public Text visitIsNull(IsNull is) {
    return test(is);
  }

  @Override
  public Text visitIs(Is is) {
    return test(is);
  }

  @Override
  public Text visitBetween(Between between) {
    return test(between);
  }

  @Override
  public Text visitLike(Like like) {
    return test(like);
  }

  @Override
  public Text visitInList(InList in) {
    return test(in);
  }

  @Override
  public Text visitInQuery(InQuery in) {
    return test(in);
  }

  @Override
  public Text visitCompare(Compare compare) {
    return format(
        "_ " + compare.comparison().symbol + " _", value(compare.left()), value(compare.right()));
  }

  @Override
  public Text visitQuantified(Quantified quantified) {
    return format(
        "_ " + quantified.comparison().symbol + (quantified.all() ? " ALL _" : " ANY _"),
        value(quantified.operand()),
        subquery(quantified.query()));
  }

  @Override
  public Text visitExists(Exists exists) {
    return format("EXISTS _", subquery(exists.query()));
  }

  @Override
  public Text visitAlias(Alias alias) {
    return format("_ AS _", write(alias.value()), word(alias.name()));
  }

  @Override
  public Text visitOrdinal(Ordinal ordinal) {
    return word(ordinal.position());
  }

  @Override
  public Text visitSortKey(SortKey key) {
    return format(key.order().isEmpty() ? "_" : "_ _", write(key.key()), word(key.order()));
  }
}
