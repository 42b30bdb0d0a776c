package dev.treenode.samples.sql;

import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleContext;
import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Definition;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Scopes.Field;
import dev.treenode.samples.sql.Scopes.Scope;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Puts its table before each bare column name, which lets a condition move into a join. The rule
 * gets the clause from its place, and the schema from the run's value. A name that is in doubt
 * stays as it is, for the database to judge.
 */
final class ColumnResolution {
  static final Rule<Expr> RULE =
      Rule.bottomUpWithContext("ResolveColumns", Column.class, ColumnResolution::resolve);

  private ColumnResolution() {}

  private static Expr resolve(Column column, RuleContext context) {
    if (column.table().isPresent() || Shapes.isPinned(column)) {
      return column;
    }
    return tableOf(column.name(), context)
        .map(table -> new Column(Optional.of(table), column.name(), column.meta()))
        .orElse(column);
  }

  /** Looks in the clause that holds an expression, and then in those of the queries around it. */
  private static Optional<Name> tableOf(Name name, RuleContext expression) {
    Optional<RuleContext> clause =
        expression.enclosingContext(Plan.class).filter(each -> readsRows((Plan) each.node()));
    Scope scope = clause.flatMap(expression.value(Scopes.class)::of).orElse(null);
    if (scope == null) {
      return Optional.empty();
    }
    List<Field> fields = scope.fields().getOrDefault(name.looseKey(), List.of());
    if (fields.isEmpty()) {
      return outerExpression(name, clause.orElseThrow())
          .filter(outer -> !scope.mayHaveImplicit(name))
          .flatMap(outer -> tableOf(name, outer))
          .filter(table -> count(table, scope) == 0);
    }
    return fields.size() == 1 && fields.get(0).name().isSurely(name)
        ? fields.get(0).relation().qualifier().filter(table -> count(table, scope) == 1)
        : Optional.empty();
  }

  /** From GROUP BY on, a name may be an alias, and an expression has to match its key. */
  private static boolean readsRows(Plan clause) {
    return clause instanceof Join
        || ((clause instanceof Filter || clause instanceof Project)
            && !(Conjuncts.belowFilters(clause.children().get(0)) instanceof Aggregate));
  }

  /** Returns the subquery expression around a WHERE, if no database finds the name any nearer. */
  private static Optional<RuleContext> outerExpression(Name name, RuleContext clause) {
    boolean mayBeAlias =
        clause.enclosing(Project.class).stream()
            .flatMap(select -> select.innerChildren(Alias.class).stream())
            .anyMatch(alias -> alias.name().looseKey().equals(name.looseKey()));
    if (!(clause.node() instanceof Filter) || mayBeAlias) {
      return Optional.empty();
    }
    // Databases disagree on what a subquery in FROM or WITH can see.
    return clause
        .enclosingContext(Expr.class)
        .filter(
            outer ->
                Stream.of(Derived.class, Definition.class)
                    .flatMap(type -> clause.enclosingContext(type).stream())
                    .allMatch(between -> between.depth() < outer.depth()));
  }

  private static long count(Name table, Scope scope) {
    return scope.qualifiers().stream()
        .filter(each -> each.looseKey().equals(table.looseKey()))
        .count();
  }
}
