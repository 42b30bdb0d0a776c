package dev.treenode.samples.sql;

import dev.treenode.rules.Rule;
import dev.treenode.samples.sql.Expr.Bool;
import dev.treenode.samples.sql.Expr.Junction;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.walk.Walk;
import java.util.List;

/** Tidies filters and join conditions, which keep a row only where they are TRUE. */
final class FilterRules {
  static final Rule<Plan> COMBINE =
      Rule.bottomUp(
          "CombineFilters",
          Filter.class,
          outer ->
              outer.child() instanceof Filter inner
                  ? Conjuncts.filter(
                      Conjuncts.of(List.of(inner.condition(), outer.condition())), inner.child())
                  : outer);

  static final Rule<Plan> UNKNOWN_TO_FALSE =
      Rule.bottomUp(
          "UnknownToFalse",
          Plan.class,
          plan ->
              plan instanceof Filter || plan instanceof Join
                  ? plan.mapInnerChildren(Expr.class, FilterRules::unknownToFalse)
                  : plan);

  static final Rule<Plan> REMOVE_TRUE =
      Rule.bottomUp("RemoveTrueFilters", Filter.class, FilterRules::removeIfTrue);

  private FilterRules() {}

  /** Below anything but AND and OR, such as a NOT, the two values part ways. */
  private static Expr unknownToFalse(Expr condition) {
    return Walk.of(condition)
        .onEnter(
            (expr, step) -> {
              if (Truth.UNKNOWN.isValueOf(expr)) {
                step.replace(new Bool(Truth.FALSE, expr.meta()));
              } else if (!(expr instanceof Junction) || Shapes.isPinned(expr)) {
                step.skipChildren();
              }
            })
        .run();
  }

  private static Plan removeIfTrue(Filter filter) {
    // A HAVING without GROUP BY may be all that makes the query one group.
    boolean groups = filter.child() instanceof Aggregate aggregate && aggregate.keys().isEmpty();
    return Truth.TRUE.isValueOf(filter.condition()) && !groups ? filter.child() : filter;
  }
}
