package dev.treenode.samples.sql;

import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleContext;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Star;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.samples.sql.Plan.JoinUsing;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.Relation;
import dev.treenode.samples.sql.Plan.Scan;
import dev.treenode.walk.Attribute;
import dev.treenode.walk.Walk;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the joins of a SELECT whose order is free, and has {@link JoinSearch} choose one. */
final class JoinOrdering {
  /** The run's value is the {@link RowCounts}. */
  static final Rule<Plan> RULE =
      Rule.bottomUpWithContext("OrderJoins", Project.class, JoinOrdering::order);

  private JoinOrdering() {}

  @SuppressWarnings("ReferenceEquality") // A rewrite that changes nothing returns its argument.
  private static Plan order(Project select, RuleContext context) {
    List<Relation> relations = Relations.of(select);
    List<Name> names = Relations.names(select);
    // A star in the select list can be spelled out. Nothing else may depend on the columns' order.
    if (names.stream().map(Name::looseKey).distinct().count() < relations.size()
        || Clauses.of(context).stream().anyMatch(JoinOrdering::needsColumnOrder)) {
      return select;
    }
    RowCounts counts = context.value(RowCounts.class);
    Attribute<Plan, Boolean> movable =
        Attribute.define(
            (plan, self) -> mayMove(plan, counts) && plan.children().stream().allMatch(self::of));
    Plan from = orderWithin(select.child(), movable, counts);
    return from == select.child()
        ? select
        : new Project(
            select.items().stream().flatMap(item -> spelledOut(item, names)).toList(),
            from,
            select.meta());
  }

  private static Plan orderWithin(Plan from, Attribute<Plan, Boolean> movable, RowCounts counts) {
    return Walk.of(from)
        .onEnter(Relation.class, (relation, step) -> step.skipChildren())
        .onEnter(
            Join.class,
            (join, step) -> {
              if (movable.of(join)) {
                step.replace(new JoinSearch(join, counts).cheapest());
                step.skipChildren();
              }
            })
        .run();
  }

  private static boolean needsColumnOrder(Plan clause) {
    return clause instanceof JoinUsing
        || clause.innerChildren(Expr.class).stream()
            .anyMatch(expr -> !(expr instanceof Star) && ImplicitColumns.areReadBy(expr));
  }

  private static Stream<Expr> spelledOut(Expr item, List<Name> tables) {
    return item instanceof Star star && star.table().isEmpty()
        ? tables.stream().map(table -> new Star(Optional.of(table), star.meta()))
        : Stream.of(item);
  }

  /**
   * Returns whether a node means the same anywhere in a FROM. A subquery may not, since DuckDB lets
   * it read the tables before it.
   */
  private static boolean mayMove(Plan plan, RowCounts counts) {
    if (!(plan instanceof Join || plan instanceof Filter)) {
      return plan instanceof Scan scan && counts.of(scan).isPresent();
    }
    List<Name> own = Relations.names(plan);
    return plan.innerChildren(Expr.class).stream()
        .allMatch(
            condition ->
                Effects.mayBeMoved(condition)
                    && !Effects.mayFail(condition)
                    && condition.collect(Column.class, Column::table).stream()
                        .allMatch(
                            table ->
                                table.isPresent() && own.stream().anyMatch(table.get()::isSurely)));
  }
}
