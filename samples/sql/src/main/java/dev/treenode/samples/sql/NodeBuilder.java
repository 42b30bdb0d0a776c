package dev.treenode.samples.sql;

import dev.treenode.Meta;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/** Builds the nodes that need more than a constructor call in {@code Sql.g4}. */
abstract class NodeBuilder extends Syntax {
  private static final Pattern EXACT = Pattern.compile("-?(\\d{1,38}|\\d{0,38}\\.\\d{1,38})");

  NodeBuilder(TokenStream tokens) {
    super(tokens);
  }

  static Expr number(String sql, Meta meta) {
    return EXACT.matcher(sql).matches()
        ? new Expr.Num(new BigDecimal(sql), meta)
        : new Expr.Constant(sql, meta);
  }

  /** Applies the NOTs or signs before an operand, nearest first. */
  Expr prefixed(List<Token> prefixes, Expr operand) {
    Token last = _input.LT(-1);
    Expr expr = operand;
    for (int i = prefixes.size() - 1; i >= 0; i--) {
      Token prefix = prefixes.get(i);
      // A sign is part of its number, as -2147483648 is an INTEGER and 2147483648 is not.
      boolean signsNumber =
          prefix.equals(_input.LT(-2))
              && (last.getType() == SqlLexer.INTEGER || last.getType() == SqlLexer.NUMBER);
      expr =
          switch (prefix.getText()) {
            case "-" ->
                signsNumber
                    ? number("-" + last.getText(), since(prefix))
                    : new Expr.Negate(expr, since(prefix));
            case "+" -> signsNumber ? expr : new Expr.UnaryPlus(expr, since(prefix));
            default -> new Expr.Not(expr, since(prefix));
          };
    }
    return expr;
  }

  Expr arithmetic(List<SqlParser.FactorContext> factors, List<Operator> operators) {
    Token start = factors.get(0).start;
    if (operators.contains(Operator.CONCAT)
        && !operators.stream().allMatch(Operator.CONCAT::equals)) {
      return new Expr.Ungrouped(operators, each(factors, factor -> factor.node), since(start));
    }
    // Each round takes one run of *, / and %, and joins it to what came before.
    Expr sum = factors.get(0).node;
    for (int first = 0, last = 0; first < factors.size(); first = ++last) {
      Expr product = factors.get(first).node;
      while (last < operators.size() && operators.get(last).isMultiplicative()) {
        Meta meta = Meta.of(source.origin(factors.get(first).start, factors.get(++last).stop));
        product = new Expr.Binary(operators.get(last - 1), product, factors.get(last).node, meta);
      }
      Meta meta = Meta.of(source.origin(start, factors.get(last).stop));
      sum = first == 0 ? product : new Expr.Binary(operators.get(first - 1), sum, product, meta);
    }
    return sum;
  }

  /** Databases disagree on whether (2) or +2 is a position, so those stay as they were written. */
  Expr keyOrPosition(Expr key, Token start) {
    if (!(key instanceof Expr.Num number)) {
      return key;
    }
    return written(start).matches("\\d+")
        ? new Expr.Ordinal(number.value().toBigInteger(), key.meta())
        : new Expr.Constant(written(start), since(start));
  }

  /** Without GROUP BY, a HAVING or an aggregate among the items makes all rows one group. */
  static Plan grouped(Plan rows, List<Expr> items, boolean hasHaving, Meta meta) {
    boolean groups = hasHaving || items.stream().anyMatch(e -> e.exists(Effects::isAggregate));
    return groups ? new Plan.Aggregate(List.of(), rows, meta) : rows;
  }

  Meta derivedMeta(Token start) {
    boolean nested = getRuleInvocationStack().contains("expression");
    return nested ? since(start).withTag(Plan.Derived.HAS_OUTER_SCOPE, true) : since(start);
  }

  /** Of all that FROM may have in parentheses, only a query can take an alias. */
  Plan aliased(Plan plan, SqlParser.TableAliasContext alias) {
    if (alias.label.isEmpty()) {
      return plan;
    }
    if (plan instanceof Plan.Derived derived && derived.alias().isEmpty()) {
      return new Plan.Derived(alias.label, alias.names, derived.child(), derived.meta());
    }
    throw source.error(alias.start, "only a query in parentheses can have an alias");
  }

  /** The word after INTERVAL '1' is a unit, and must not become an alias. */
  void refuseUnknownUnit() {
    if (_input.LA(1) == SqlLexer.WORD
        && _input.LT(-1).getText().chars().noneMatch(Character::isLetter)) {
      throw source.refusal(_input.LT(1));
    }
  }

  BigInteger rowCount(Token digits) {
    if (digits.getText().length() > 19) {
      throw source.error(digits, "a number of rows has at most 19 digits");
    }
    return new BigInteger(digits.getText());
  }
}
