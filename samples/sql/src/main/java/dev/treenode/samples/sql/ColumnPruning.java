package dev.treenode.samples.sql;

import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleContext;
import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.Call;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Star;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.Distinct;
import dev.treenode.samples.sql.Plan.JoinUsing;
import dev.treenode.samples.sql.Plan.Limit;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.Sort;
import dev.treenode.walk.Walk;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Drops the columns of a subquery in FROM that the query around it never names. The rule gets that
 * query from its place. It goes top-down, so a subquery sees what is left of the one around it.
 */
final class ColumnPruning {
  static final Rule RULE =
      Rule.topDownWithContext("PruneColumns", Derived.class, ColumnPruning::prune);

  private ColumnPruning() {}

  private static Plan prune(Derived derived, RuleContext context) {
    // DISTINCT, ORDER BY, GROUP BY and set operations may each depend on any item, or its position.
    if (!(derived.child() instanceof Project project)
        || Conjuncts.belowFilters(project.child()) instanceof Aggregate
        || project.items().stream().anyMatch(Star.class::isInstance)) {
      return derived;
    }
    List<Expr> items = project.items();
    List<Name> columns = derived.columns();
    RuleContext select = context.enclosingContext(Project.class).orElseThrow();
    Set<String> outside = namesIn(withLaterClauses(select), derived);
    // A table's name alone is its whole row in some databases.
    if (((Project) select.node()).items().stream().anyMatch(ColumnPruning::takesAllColumns)
        || derived.alias().filter(alias -> outside.contains(alias.looseKey())).isPresent()
        || (!columns.isEmpty() && columns.size() != items.size())) {
      return derived;
    }
    Set<String> inside = namesIn(project, derived);
    List<Integer> needed =
        IntStream.range(0, items.size())
            .filter(
                i -> {
                  Expr item = items.get(i);
                  Optional<Name> name =
                      columns.isEmpty() ? Outputs.name(item) : Optional.of(columns.get(i));
                  // The database makes up a missing name, and may let an alias be used beside it.
                  return name.map(each -> outside.contains(each.looseKey())).orElse(true)
                      || (item instanceof Alias alias && inside.contains(alias.name().looseKey()))
                      || !Effects.mayBeDropped(item);
                })
            .boxed()
            .toList();
    List<Integer> kept = needed.isEmpty() ? List.of(0) : needed;
    return kept.size() == items.size()
        ? derived
        : new Derived(
            derived.alias(),
            columns.isEmpty() ? columns : kept.stream().map(columns::get).toList(),
            new Project(kept.stream().map(items::get).toList(), project.child(), project.meta()),
            derived.meta());
  }

  private static Plan withLaterClauses(RuleContext select) {
    return select
        .parent()
        .filter(
            above ->
                above.node() instanceof Distinct
                    || above.node() instanceof Sort
                    || above.node() instanceof Limit)
        .map(ColumnPruning::withLaterClauses)
        .orElse((Plan) select.node());
  }

  private static boolean takesAllColumns(Expr item) {
    return item.collect(Star.class).size()
        > item.collect(Call.class).stream().filter(ColumnPruning::countsRows).count();
  }

  private static boolean countsRows(Call call) {
    return call.function().looseKey().equals("COUNT")
        && !call.distinct()
        && call.arguments().size() == 1
        && call.arguments().get(0) instanceof Star;
  }

  /** Returns the columns that a query names outside a subquery, and the tables before its stars. */
  @SuppressWarnings("ReferenceEquality") // An equal subquery is another relation.
  private static Set<String> namesIn(Plan query, Derived except) {
    Set<String> names = new HashSet<>();
    Walk.of(query.acrossFamilies())
        .onEnter(
            (node, step) -> {
              if (node == except) {
                step.skipChildren();
              } else if (node instanceof Column column) {
                names.add(column.name().looseKey());
              } else if (node instanceof Star star) {
                star.table().ifPresent(table -> names.add(table.looseKey()));
              } else if (node instanceof JoinUsing join) {
                join.columns().forEach(name -> names.add(name.looseKey()));
              }
            })
        .run();
    return names;
  }
}
