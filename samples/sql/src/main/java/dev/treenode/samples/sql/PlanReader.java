package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.Num;
import dev.treenode.samples.sql.Expr.Ordinal;
import dev.treenode.samples.sql.Expr.SortKey;
import dev.treenode.samples.sql.Expr.Star;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Definition;
import dev.treenode.samples.sql.Plan.Distinct;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Limit;
import dev.treenode.samples.sql.Plan.OneRow;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.SetOperation;
import dev.treenode.samples.sql.Plan.Sort;
import dev.treenode.samples.sql.Plan.With;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.AllTableColumns;
import net.sf.jsqlparser.statement.select.GroupByElement;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SelectItem;
import net.sf.jsqlparser.statement.select.SetOperationList;
import net.sf.jsqlparser.statement.select.WithItem;
import org.jspecify.annotations.Nullable;

/** Converts JSqlParser's queries, clause by clause in the order of the text. */
final class PlanReader {
  private static final Pattern COUNT = Pattern.compile("\\d{1,19}");

  private final Tokens tokens;
  private final ConditionReader expressions;
  private final FromReader sources;
  private int outerScopes;

  PlanReader(Tokens tokens) {
    this.tokens = tokens;
    this.expressions = new ConditionReader(tokens, this);
    this.sources = new FromReader(tokens, this, expressions);
  }

  Expr condition(Expression parsed) {
    return expressions.read(parsed);
  }

  Plan query(Select parsed) {
    int start = tokens.mark();
    List<Definition> definitions =
        tokens
            .clause(
                parsed.getWithItemsList(),
                items -> tokens.commaSeparated(items, this::definition),
                "WITH")
            .orElse(List.of());
    Plan body = Shapes.pin(limit(sort(parsed, body(parsed))));
    return definitions.isEmpty() ? body : new With(definitions, body, tokens.since(start));
  }

  /** Reads a parenthesised query within an expression, which may use the enclosing one's names. */
  Plan subquery(Expression parsed) {
    if (!(parsed instanceof ParenthesedSelect select)) {
      throw tokens.refuseNext();
    }
    outerScopes++;
    Plan query = body(select);
    outerScopes--;
    return query;
  }

  boolean hasOuterScope() {
    return outerScopes > 0;
  }

  /** Reads a query up to its ORDER BY. */
  Plan body(Select parsed) {
    if (parsed instanceof PlainSelect select) {
      return select(select);
    }
    if (parsed instanceof ParenthesedSelect parenthesised) {
      return tokens.parenthesised(() -> query(parenthesised.getSelect()));
    }
    if (parsed instanceof SetOperationList list) {
      return setOperations(list.getSelects().iterator());
    }
    throw tokens.refuseNext();
  }

  private Definition definition(WithItem<?> parsed) {
    int start = tokens.mark();
    if (parsed.getAlias() == null) {
      throw tokens.refuseNext();
    }
    Name name = tokens.name(parsed.getAliasName());
    sources.refuseColumnNames();
    tokens.expect("AS");
    if (!(parsed.getParenthesedStatement() instanceof ParenthesedSelect select)) {
      throw tokens.refuseFirstOf("INSERT", "UPDATE", "DELETE");
    }
    return new Definition(name, body(select), tokens.since(start));
  }

  private Plan select(PlainSelect parsed) {
    int start = tokens.mark();
    tokens.expect("SELECT");
    if (parsed.getDistinct() != null && parsed.getDistinct().getOnSelectItems() != null) {
      throw tokens.refuseNext();
    }
    boolean distinct = tokens.acceptDistinct();
    List<Expr> items = tokens.commaSeparated(parsed.getSelectItems(), this::item);
    Plan plan =
        tokens
            .clause(parsed.getFromItem(), first -> sources.read(first, parsed.getJoins()), "FROM")
            .orElseGet(() -> new OneRow(tokens.since(start)));
    plan = filter("WHERE", parsed.getWhere(), plan);
    int groupStart = tokens.mark();
    List<Expr> keys =
        tokens.clause(parsed.getGroupBy(), this::keys, "GROUP", "BY").orElse(List.of());
    if (!keys.isEmpty()
        || parsed.getHaving() != null
        || items.stream().anyMatch(item -> item.exists(Effects::isAggregate))) {
      plan = new Aggregate(keys, plan, tokens.since(keys.isEmpty() ? start : groupStart));
    }
    plan = new Project(items, filter("HAVING", parsed.getHaving(), plan), tokens.since(start));
    return distinct ? new Distinct(plan, plan.meta()) : plan;
  }

  private Expr item(SelectItem<?> parsed) {
    int start = tokens.mark();
    if (parsed.getExpression() instanceof AllColumns all) {
      Optional<Name> table =
          ValueReader.qualifier(tokens, all instanceof AllTableColumns of ? of.getTable() : null);
      tokens.expect("*");
      return new Star(table, tokens.since(start));
    }
    Expr value = expressions.read(parsed.getExpression());
    return sources
        .alias(parsed.getAlias())
        .<Expr>map(name -> new Alias(value, name, tokens.since(start)))
        .orElse(value);
  }

  private Plan filter(String keyword, @Nullable Expression parsed, Plan child) {
    int start = tokens.mark();
    return tokens
        .clause(parsed, expressions::read, keyword)
        .<Plan>map(condition -> new Filter(condition, child, tokens.since(start)))
        .orElse(child);
  }

  private List<Expr> keys(GroupByElement parsed) {
    ExpressionList<?> list = parsed.getGroupByExpressionList();
    if (list == null || list.isEmpty()) {
      throw tokens.refuse("GROUP BY " + tokens.nextWords());
    }
    return tokens.commaSeparated(ValueReader.elements(list), this::key);
  }

  private Expr key(Expression parsed) {
    Expr key = expressions.read(parsed);
    return key instanceof Num number && number.value().scale() == 0
        ? new Ordinal(number.value().toBigInteger(), key.meta())
        : key;
  }

  /** JSqlParser gives a flat list, in which INTERSECT still has to bind tighter. */
  private Plan setOperations(Iterator<Select> members) {
    int start = tokens.mark();
    Plan left = intersections(members);
    while (members.hasNext()) {
      String operator = setOperator(tokens.expectAny("UNION", "EXCEPT"));
      left = new SetOperation(operator, left, intersections(members), tokens.since(start));
    }
    return left;
  }

  private Plan intersections(Iterator<Select> members) {
    int start = tokens.mark();
    Plan left = Shapes.pin(body(members.next()));
    while (members.hasNext() && tokens.accept("INTERSECT")) {
      String operator = setOperator("INTERSECT");
      left =
          new SetOperation(operator, left, Shapes.pin(body(members.next())), tokens.since(start));
    }
    return left;
  }

  private String setOperator(String keyword) {
    boolean all = tokens.acceptAny("ALL", "DISTINCT").equals(Optional.of("ALL"));
    return all ? keyword + " ALL" : keyword;
  }

  private Plan sort(Select parsed, Plan child) {
    int start = tokens.mark();
    List<OrderByElement> elements = parsed.getOrderByElements();
    if (elements == null && parsed instanceof SetOperationList list) {
      // JSqlParser sometimes hangs the ORDER BY of the whole on the last member.
      elements = list.getSelects().get(list.getSelects().size() - 1).getOrderByElements();
    }
    return tokens
        .clause(elements, all -> tokens.commaSeparated(all, this::sortKey), "ORDER", "BY")
        .<Plan>map(keys -> new Sort(keys, child, tokens.since(start)))
        .orElse(child);
  }

  private Expr sortKey(OrderByElement parsed) {
    int start = tokens.mark();
    Expr key = key(parsed.getExpression());
    String direction = tokens.acceptAny("ASC", "DESC").orElse("");
    String nulls = tokens.accept("NULLS") ? " NULLS " + tokens.expectAny("FIRST", "LAST") : "";
    return new SortKey(key, (direction + nulls).strip(), tokens.since(start));
  }

  private Plan limit(Plan child) {
    int start = tokens.mark();
    Optional<BigInteger> count = limitCount();
    Optional<BigInteger> offset = Optional.empty();
    if (tokens.accept("OFFSET")) {
      offset = Optional.of(count("OFFSET"));
      tokens.acceptAny("ROW", "ROWS");
    }
    count = count.or(this::limitCount).or(this::fetchCount);
    return count.isEmpty() && offset.isEmpty()
        ? child
        : new Limit(offset, count, child, tokens.since(start));
  }

  private Optional<BigInteger> limitCount() {
    if (!tokens.accept("LIMIT")) {
      return Optional.empty();
    }
    BigInteger count = count("LIMIT");
    if (tokens.peek().equals(",")) {
      throw tokens.refuse("LIMIT with two numbers");
    }
    return Optional.of(count);
  }

  private Optional<BigInteger> fetchCount() {
    if (!tokens.accept("FETCH")) {
      return Optional.empty();
    }
    tokens.expectAny("FIRST", "NEXT");
    BigInteger count = tokens.peek().startsWith("ROW") ? BigInteger.ONE : count("FETCH");
    tokens.expectAny("ROW", "ROWS");
    tokens.expect("ONLY");
    return Optional.of(count);
  }

  private BigInteger count(String clause) {
    if (!COUNT.matcher(tokens.peek()).matches()) {
      throw tokens.refuse(clause + " " + tokens.nextWords());
    }
    return new BigInteger(tokens.take(COUNT));
  }
}
