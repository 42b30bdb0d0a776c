package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.samples.sql.Expr.And;
import dev.treenode.samples.sql.Plan.Filter;
import java.util.List;
import java.util.Optional;

/** A condition as the list of things that must all be true. */
final class Conjuncts {
  private Conjuncts() {}

  static List<Expr> of(Expr condition) {
    return condition instanceof And and && !Shapes.isPinned(and)
        ? and.operands()
        : List.of(condition);
  }

  static List<Expr> of(List<Expr> conditions) {
    return conditions.stream().flatMap(condition -> of(condition).stream()).toList();
  }

  static Optional<Expr> join(List<Expr> conjuncts) {
    return conjuncts.size() > 1
        ? Optional.of(new And(List.copyOf(conjuncts), Meta.of(conjuncts.get(0).meta().origin())))
        : conjuncts.stream().findFirst();
  }

  static Plan belowFilters(Plan plan) {
    return plan.find(node -> !(node instanceof Filter)).orElseThrow();
  }

  /** Returns the plan under a filter, or as it is if there is nothing to test. */
  static Plan filter(List<Expr> conjuncts, Plan plan) {
    return join(conjuncts)
        .<Plan>map(condition -> new Filter(condition, plan, Meta.of(condition.meta().origin())))
        .orElse(plan);
  }
}
