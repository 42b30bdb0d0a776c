package dev.treenode.samples.sql;

import dev.treenode.Tag;
import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.Binary;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Condition;
import dev.treenode.samples.sql.Expr.Constant;
import dev.treenode.samples.sql.Expr.Junction;
import dev.treenode.samples.sql.Expr.Literal;
import dev.treenode.samples.sql.Expr.Negate;
import dev.treenode.samples.sql.Expr.Not;
import dev.treenode.samples.sql.Expr.Ordinal;
import dev.treenode.samples.sql.Expr.Ungrouped;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Distinct;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Limit;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Marks expressions whose form matters as well as their value, and which rules must leave alone.
 *
 * <p>{@code ORDER BY 1 + 1} is not {@code ORDER BY 2}. After {@code GROUP BY a > 1}, a query may
 * select {@code NOT a > 1} but not {@code a <= 1}. {@code SELECT p AND TRUE} has no column named p.
 */
final class Shapes {
  private static final Tag<Boolean> PINNED = new Tag<>("pinned", Boolean.class);

  private Shapes() {}

  static boolean isPinned(Expr expr) {
    return expr.meta().tag(PINNED).isPresent();
  }

  /** Marks what needs it in the clauses of one SELECT that come after its WHERE. */
  static Plan pin(Plan query) {
    List<Plan> clauses =
        Stream.iterate(query, Shapes::isAfterWhere, plan -> plan.children().get(0)).toList();
    boolean pinAll =
        keys(clauses).anyMatch(Shapes::mayBeReplaced)
            || (keys(clauses).anyMatch(Binary.class::isInstance) && hasUngrouped(clauses));
    return pinClauses(query, pinAll);
  }

  /** The key {@code a % 2} may be a part of {@code a % 2 || s}, where no rule would change it. */
  private static boolean hasUngrouped(List<Plan> clauses) {
    return clauses.stream()
        .flatMap(clause -> clause.innerChildren(Expr.class).stream())
        .anyMatch(expr -> !expr.collectAll(Ungrouped.class).isEmpty());
  }

  private static boolean isAfterWhere(Plan plan) {
    return plan instanceof Limit
        || plan instanceof Sort
        || plan instanceof Distinct
        || plan instanceof Project
        || plan instanceof Aggregate
        || (plan instanceof Filter filter && filter.child() instanceof Aggregate);
  }

  private static Plan pinClauses(Plan plan, boolean all) {
    if (!isAfterWhere(plan)) {
      return plan;
    }
    Plan clause = plan;
    if (all) {
      // A subquery may use a key too.
      clause =
          plan.mapInnerChildren(
              Expr.class, expr -> expr.transformAllUp(Expr.class, Shapes::pinned));
    } else if (plan instanceof Project) {
      clause = plan.mapInnerChildren(Expr.class, Shapes::pinIfMayGainName);
    }
    return clause.mapChildren(child -> pinClauses(child, all));
  }

  /**
   * Returns the keys of ORDER BY and GROUP BY, with the select items that GROUP BY may refer to.
   */
  private static Stream<Expr> keys(List<Plan> clauses) {
    List<Expr> keys = new ArrayList<>();
    List<Expr> items = List.of();
    for (Plan clause : clauses) {
      if (clause instanceof Sort sort) {
        sort.keys().forEach(key -> keys.addAll(key.children()));
      } else if (clause instanceof Project project) {
        items = project.items();
      } else if (clause instanceof Aggregate aggregate) {
        keys.addAll(aggregate.keys());
        keys.addAll(referredTo(aggregate.keys(), items));
      }
    }
    return keys.stream();
  }

  private static List<Expr> referredTo(List<Expr> keys, List<Expr> items) {
    boolean byPosition =
        keys.stream().anyMatch(key -> key instanceof Ordinal || key instanceof Constant);
    Set<String> names =
        keys.stream()
            .flatMap(
                key -> key instanceof Column c ? Stream.of(c.name().looseKey()) : Stream.empty())
            .collect(Collectors.toSet());
    return items.stream()
        .filter(
            item -> byPosition || (item instanceof Alias a && names.contains(a.name().looseKey())))
        .map(item -> item instanceof Alias alias ? alias.value() : item)
        .toList();
  }

  private static boolean mayBeReplaced(Expr key) {
    return key instanceof Condition
        || !key.exists(e -> !(e instanceof Literal || e instanceof Binary || e instanceof Negate));
  }

  private static Expr pinIfMayGainName(Expr item) {
    return mayShrinkToColumn(item) ? pinned(item) : item;
  }

  private static boolean mayShrinkToColumn(Expr item) {
    return isConnective(item)
        && item.exists(
            e -> isConnective(e) && e.children().stream().anyMatch(Column.class::isInstance));
  }

  private static boolean isConnective(Expr expr) {
    return expr instanceof Junction || expr instanceof Not;
  }

  private static Expr pinned(Expr expr) {
    return isPinned(expr) ? expr : expr.withMeta(expr.meta().withTag(PINNED, true));
  }
}
