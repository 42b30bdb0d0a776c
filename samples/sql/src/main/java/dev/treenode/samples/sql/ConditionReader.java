package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.samples.sql.Expr.And;
import dev.treenode.samples.sql.Expr.Between;
import dev.treenode.samples.sql.Expr.Compare;
import dev.treenode.samples.sql.Expr.Exists;
import dev.treenode.samples.sql.Expr.InList;
import dev.treenode.samples.sql.Expr.InQuery;
import dev.treenode.samples.sql.Expr.Is;
import dev.treenode.samples.sql.Expr.IsNull;
import dev.treenode.samples.sql.Expr.Like;
import dev.treenode.samples.sql.Expr.Not;
import dev.treenode.samples.sql.Expr.Or;
import dev.treenode.samples.sql.Expr.Quantified;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.sf.jsqlparser.expression.AnyComparisonExpression;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.NotExpression;
import net.sf.jsqlparser.expression.operators.conditional.AndExpression;
import net.sf.jsqlparser.expression.operators.conditional.OrExpression;
import net.sf.jsqlparser.expression.operators.conditional.XorExpression;
import net.sf.jsqlparser.expression.operators.relational.ComparisonOperator;
import net.sf.jsqlparser.expression.operators.relational.ExistsExpression;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsBooleanExpression;
import net.sf.jsqlparser.expression.operators.relational.IsDistinctExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.expression.operators.relational.IsUnknownExpression;
import net.sf.jsqlparser.expression.operators.relational.LikeExpression;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.Select;

/** Converts JSqlParser's conditions: the operators from OR down to the comparisons. */
final class ConditionReader {
  private final Tokens tokens;
  private final PlanReader plans;
  private final ValueReader values;

  ConditionReader(Tokens tokens, PlanReader plans) {
    this.tokens = tokens;
    this.plans = plans;
    this.values = new ValueReader(tokens, plans, this::read);
  }

  /** Reads any expression. */
  Expr read(Expression parsed) {
    return tokens.nested(() -> condition(parsed));
  }

  private Expr condition(Expression parsed) {
    int start = tokens.mark();
    if (parsed instanceof OrExpression or) {
      return new Or(chain(or, "OR"), tokens.since(start));
    }
    if (parsed instanceof AndExpression and) {
      return new And(chain(and, "AND"), tokens.since(start));
    }
    if (parsed instanceof NotExpression not) {
      tokens.expect("NOT");
      return new Not(read(not.getExpression()), tokens.since(start));
    }
    if (parsed instanceof XorExpression xor) {
      read(
          ValueReader.leftSpine(xor, XorExpression.class::isInstance)
              .getFirst()
              .getLeftExpression());
      throw tokens.refuseNext();
    }
    if (parsed instanceof ExistsExpression exists) {
      tokens.expect("EXISTS");
      return new Exists(plans.subquery(exists.getRightExpression()), tokens.since(start));
    }
    if (parsed instanceof ComparisonOperator comparison) {
      return comparison(comparison, start);
    }
    if (parsed instanceof IsDistinctExpression distinct) {
      Expr left = values.read(distinct.getLeftExpression());
      tokens.expect("IS");
      Comparison comparison = tokens.accept("NOT") ? Comparison.NOT_DISTINCT : Comparison.DISTINCT;
      tokens.expect("DISTINCT", "FROM");
      Expr right = values.read(distinct.getRightExpression());
      return new Compare(comparison, left, right, tokens.since(start));
    }
    if (parsed instanceof IsNullExpression is) {
      return is(is.getLeftExpression());
    }
    if (parsed instanceof IsBooleanExpression is) {
      return is(is.getLeftExpression());
    }
    if (parsed instanceof IsUnknownExpression is) {
      return is(is.getLeftExpression());
    }
    if (parsed instanceof InExpression in) {
      return negatable(in.getLeftExpression(), operand -> in(operand, in, start));
    }
    if (parsed instanceof net.sf.jsqlparser.expression.operators.relational.Between between) {
      return negatable(
          between.getLeftExpression(),
          operand -> {
            tokens.expect("BETWEEN");
            Expr low = values.read(between.getBetweenExpressionStart());
            tokens.expect("AND");
            Expr high = values.read(between.getBetweenExpressionEnd());
            return new Between(operand, low, high, tokens.since(start));
          });
    }
    if (parsed instanceof LikeExpression like) {
      return negatable(like.getLeftExpression(), operand -> like(operand, like, start));
    }
    return values.read(parsed);
  }

  private List<Expr> chain(BinaryExpression last, String keyword) {
    Deque<BinaryExpression> links = ValueReader.leftSpine(last, last.getClass()::isInstance);
    List<Expr> operands = new ArrayList<>(List.of(read(links.getFirst().getLeftExpression())));
    for (BinaryExpression link : links) {
      tokens.expect(keyword);
      operands.add(read(link.getRightExpression()));
    }
    return List.copyOf(operands);
  }

  private Expr comparison(ComparisonOperator parsed, int start) {
    Expr left = values.read(parsed.getLeftExpression());
    Comparison comparison =
        tokens.accept("!=")
            ? Comparison.NOT_EQUAL
            : tokens.symbol(Comparison.values(), each -> each.symbol);
    Optional<String> quantifier = tokens.acceptAny("ALL", "ANY", "SOME");
    if (quantifier.isPresent()) {
      Plan query = quantified(quantifier.get(), parsed.getRightExpression());
      boolean all = quantifier.get().equals("ALL");
      return new Quantified(comparison, left, all, query, tokens.since(start));
    }
    Expr right = values.read(parsed.getRightExpression());
    return new Compare(comparison, left, right, tokens.since(start));
  }

  private Plan quantified(String quantifier, Expression parsed) {
    if (parsed instanceof AnyComparisonExpression any) {
      return plans.subquery(any.getSelect());
    }
    // With some subqueries, JSqlParser takes the quantifier for a function.
    if (parsed instanceof net.sf.jsqlparser.expression.Function call
        && ValueReader.elements(call.getParameters()).stream().findFirst().orElse(null)
            instanceof Select select) {
      return plans.subquery(new ParenthesedSelect().withSelect(select));
    }
    throw tokens.refuse(quantifier + " without a subquery");
  }

  private Expr is(Expression parsedOperand) {
    int start = tokens.mark();
    Expr operand = values.read(parsedOperand);
    tokens.expect("IS");
    boolean not = tokens.accept("NOT");
    String value = tokens.expectAny("NULL", "TRUE", "FALSE", "UNKNOWN");
    Meta meta = tokens.since(start);
    Expr test =
        value.equals("NULL")
            ? new IsNull(operand, meta)
            : new Is(operand, Truth.valueOf(value), meta);
    return not ? new Not(test, meta) : test;
  }

  private Expr negatable(Expression parsedOperand, UnaryOperator<Expr> rest) {
    Expr operand = values.read(parsedOperand);
    boolean not = tokens.accept("NOT");
    Expr test = rest.apply(operand);
    return not ? new Not(test, test.meta()) : test;
  }

  private Expr in(Expr operand, InExpression parsed, int start) {
    tokens.expect("IN");
    if (parsed.getRightExpression() instanceof ParenthesedExpressionList<?> list) {
      if (list.isEmpty()) {
        throw tokens.refuse("an empty IN list");
      }
      List<Expr> candidates = tokens.parenthesised(() -> tokens.commaSeparated(list, this::read));
      return new InList(operand, candidates, tokens.since(start));
    }
    return new InQuery(operand, plans.subquery(parsed.getRightExpression()), tokens.since(start));
  }

  private Expr like(Expr operand, LikeExpression parsed, int start) {
    tokens.expect("LIKE");
    Expr pattern = values.read(parsed.getRightExpression());
    Optional<Expr> escape = tokens.clause(parsed.getEscape(), values::read, "ESCAPE");
    return new Like(operand, pattern, escape, tokens.since(start));
  }
}
