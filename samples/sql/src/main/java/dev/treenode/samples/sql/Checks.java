package dev.treenode.samples.sql;

import dev.treenode.TreeNode;
import dev.treenode.samples.sql.Expr.Ordinal;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.Relation;
import dev.treenode.samples.sql.Plan.Scan;
import dev.treenode.samples.sql.Plan.Sort;
import dev.treenode.samples.sql.Plan.With;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the mistakes that show without a schema, and reports them where the node came from. */
final class Checks {
  /** Each join looks at all the tables below it. */
  static final int MAX_TABLES = 200;

  private Checks() {}

  static void check(TreeNode<?> tree) {
    tree.collectAll(Project.class).forEach(Checks::checkTables);
    tree.collectAll(Sort.class).forEach(Checks::checkPositions);
    // Inside an expression's subquery, an aggregate in WHERE may be the outer query's.
    if (tree instanceof Plan plan) {
      plan.foreach(Checks::checkNoAggregate);
    }
  }

  private static void checkTables(Project project) {
    List<Relation> relations = Relations.of(project);
    if (relations.size() > MAX_TABLES) {
      throw error(relations.get(MAX_TABLES), "FROM has more than " + MAX_TABLES + " tables");
    }
    List<Name> seen = new ArrayList<>();
    for (Relation relation : relations) {
      // Tables of one name from two schemas need no alias.
      if (relation instanceof Scan scan && scan.alias().isEmpty() && scan.table().size() > 1) {
        continue;
      }
      for (Name name : relation.qualifier().stream().toList()) {
        if (seen.stream().anyMatch(name::isSurely)) {
          throw error(relation, "FROM has two tables named " + name);
        }
        seen.add(name);
      }
    }
  }

  private static void checkPositions(Sort sort) {
    // Under a WITH, the first select list is that of a definition.
    Plan first = sort.find(plan -> plan instanceof Project || plan instanceof With).orElseThrow();
    List<Expr> items = first.innerChildren(Expr.class);
    if (first instanceof With || items.stream().anyMatch(ImplicitColumns::areMadeBy)) {
      return;
    }
    for (Expr key : sort.keys()) {
      if (key.children().get(0) instanceof Ordinal ordinal
          && (ordinal.position().signum() <= 0
              || ordinal.position().compareTo(BigInteger.valueOf(items.size())) > 0)) {
        throw error(ordinal, "the select list has no item " + ordinal.position());
      }
    }
  }

  private static void checkNoAggregate(Plan plan) {
    if (plan instanceof Join
        || plan instanceof Aggregate
        || (plan instanceof Filter filter && !(filter.child() instanceof Aggregate))) {
      for (Expr expr : plan.innerChildren(Expr.class)) {
        Optional<Expr> call = expr.find(Effects::isAggregate);
        if (call.isPresent()) {
          throw error(call.get(), "an aggregate cannot be used in WHERE, ON or GROUP BY");
        }
      }
    }
  }

  private static SqlException error(TreeNode<?> node, String problem) {
    return new SqlException(node.meta().origin(), problem);
  }
}
