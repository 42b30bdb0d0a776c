package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.samples.sql.Plan.JoinUsing;
import dev.treenode.samples.sql.Plan.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.ParenthesedFromItem;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.TableFunction;
import org.jspecify.annotations.Nullable;

/** Converts JSqlParser's FROM clauses. */
final class FromReader {
  private final Tokens tokens;
  private final PlanReader plans;
  private final ConditionReader expressions;

  FromReader(Tokens tokens, PlanReader plans, ConditionReader expressions) {
    this.tokens = tokens;
    this.plans = plans;
    this.expressions = expressions;
  }

  /** JSqlParser gives a flat list, in which JOIN still has to bind tighter than a comma. */
  Plan read(FromItem first, @Nullable List<net.sf.jsqlparser.statement.select.Join> joins) {
    int start = tokens.mark();
    Plan beforeComma = null;
    Plan afterComma = item(first);
    for (var join : joins == null ? List.<net.sf.jsqlparser.statement.select.Join>of() : joins) {
      if (tokens.accept(",")) {
        beforeComma = product(beforeComma, afterComma, start);
        afterComma = item(join.getFromItem());
      } else {
        afterComma = join(afterComma, join);
      }
    }
    return product(beforeComma, afterComma, start);
  }

  private Plan product(@Nullable Plan left, Plan right, int start) {
    return left == null
        ? right
        : new Join(JoinKind.INNER, Optional.empty(), left, right, tokens.since(start));
  }

  private Plan join(Plan left, net.sf.jsqlparser.statement.select.Join parsed) {
    int start = tokens.mark();
    if (tokens.accept("CROSS")) {
      tokens.expect("JOIN");
      return product(left, item(parsed.getFromItem()), start);
    }
    JoinKind kind =
        JoinKind.valueOf(tokens.acceptAny("INNER", "LEFT", "RIGHT", "FULL").orElse("INNER"));
    if (kind != JoinKind.INNER) {
      tokens.accept("OUTER");
    }
    tokens.expect("JOIN");
    Plan right = item(parsed.getFromItem());
    if (!parsed.getUsingColumns().isEmpty()) {
      tokens.expect("USING");
      List<Name> columns =
          tokens.parenthesised(
              () ->
                  tokens.commaSeparated(
                      parsed.getUsingColumns(), column -> tokens.name(column.getColumnName())));
      return new JoinUsing(kind, columns, left, right, tokens.since(start));
    }
    if (parsed.getOnExpressions().isEmpty()) {
      throw SqlException.unsupported(tokens.since(start).origin(), "JOIN without ON or USING");
    }
    tokens.expect("ON");
    Expr condition = expressions.read(parsed.getOnExpressions().iterator().next());
    return new Join(kind, Optional.of(condition), left, right, tokens.since(start));
  }

  private Plan item(FromItem parsed) {
    int start = tokens.mark();
    if (parsed instanceof Table table) {
      return new Scan(tableName(table), tableAlias(table), tokens.since(start));
    }
    if (parsed instanceof ParenthesedSelect select) {
      Plan query = plans.body(select);
      Optional<Name> alias = tableAlias(select);
      Meta meta = tokens.since(start);
      return new Derived(
          alias, query, plans.hasOuterScope() ? meta.withTag(Derived.HAS_OUTER_SCOPE, true) : meta);
    }
    if (parsed instanceof ParenthesedFromItem nested) {
      Plan plan = tokens.parenthesised(() -> read(nested.getFromItem(), nested.getJoins()));
      if (nested.getAlias() == null) {
        return plan;
      }
      if (plan instanceof Derived derived && derived.alias().isEmpty()) {
        return new Derived(tableAlias(nested), derived.child(), derived.meta());
      }
      throw tokens.refuse("an alias for a parenthesised join");
    }
    throw parsed instanceof TableFunction
        ? tokens.refuse("the table function " + tokens.nextWords())
        : tokens.refuseNext();
  }

  private List<Name> tableName(Table parsed) {
    List<Name> parts = new ArrayList<>();
    // JSqlParser keeps the parts last to first.
    for (int i = parsed.getNameParts().size() - 1; i >= 0; i--) {
      parts.add(tokens.name(parsed.getNameParts().get(i)));
      if (i > 0) {
        tokens.expect(".");
      }
    }
    return List.copyOf(parts);
  }

  private Optional<Name> tableAlias(FromItem parsed) {
    Optional<Name> alias = alias(parsed.getAlias());
    if (alias.isPresent()) {
      refuseColumnNames();
    }
    return alias;
  }

  Optional<Name> alias(net.sf.jsqlparser.expression.@Nullable Alias parsed) {
    if (parsed == null) {
      return Optional.empty();
    }
    tokens.accept("AS");
    return Optional.of(tokens.name(parsed.getName()));
  }

  void refuseColumnNames() {
    if (tokens.peek().equals("(")) {
      throw tokens.refuse("a list of column names after an alias");
    }
  }
}
