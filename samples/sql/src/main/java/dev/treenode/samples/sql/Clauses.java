package dev.treenode.samples.sql;

import dev.treenode.rules.RuleContext;
import dev.treenode.samples.sql.Plan.Distinct;
import dev.treenode.samples.sql.Plan.Limit;
import dev.treenode.samples.sql.Plan.Relation;
import dev.treenode.samples.sql.Plan.Sort;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.List;

/** The nodes of one SELECT, without those of its subqueries. */
final class Clauses {
  private Clauses() {}

  /** Returns them from the top down, given the place of the select list. */
  static List<Plan> of(RuleContext select) {
    List<Plan> clauses = new ArrayList<>();
    Walk.of(withLaterClauses(select))
        .onEnter(Relation.class, (relation, step) -> step.skipChildren())
        .onEnter((clause, step) -> clauses.add(clause))
        .run();
    return clauses;
  }

  private static Plan withLaterClauses(RuleContext select) {
    return select
        .parent()
        .filter(
            above ->
                above.node() instanceof Distinct
                    || above.node() instanceof Sort
                    || above.node() instanceof Limit)
        .map(Clauses::withLaterClauses)
        .orElse((Plan) select.node());
  }
}
