package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.rules.Rule;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Compare;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.samples.sql.Plan.Scan;
import dev.treenode.search.Search;
import dev.treenode.walk.Attribute;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Searches for the cheapest order of some joined tables. The conditions of inner joins are taken
 * out first, and each goes back on the lowest join that has all its tables. Any other join keeps
 * its operands, and moves as a whole.
 */
final class JoinSearch {
  private static final Rule<Plan> SWAP =
      Rule.bottomUp(
          "Swap", Join.class, join -> isCross(join) ? cross(join.right(), join.left()) : join);

  private static final Rule<Plan> ROTATE =
      Rule.bottomUp(
          "Rotate",
          Join.class,
          join ->
              isCross(join) && join.left() instanceof Join left && isCross(left)
                  ? cross(left.left(), cross(left.right(), join.right()))
                  : join);

  /** Enough for every order of ten tables. */
  private static final int MAX_CALLS = 1_500_000;

  /** A condition, the tables that it reads, and the logarithm of how far it cuts down the rows. */
  private record Link(Expr condition, Set<String> tables, double logCut) {}

  private final Join input;
  private final List<Link> links = new ArrayList<>();
  private final Map<String, Double> logSizes = new HashMap<>();
  private final Attribute<Plan, Set<String>> tables = Attribute.define(JoinSearch::tablesOf);

  /** A product of row counts could overflow. */
  private final Attribute<Plan, Double> logRows = Attribute.define(this::estimate);

  JoinSearch(Join input, RowCounts counts) {
    this.input = input;
    for (Scan scan : input.collect(Scan.class)) {
      logSizes.put(key(scan), Math.log((double) Math.max(1, counts.of(scan).orElseThrow())));
    }
  }

  @SuppressWarnings("ReferenceEquality") // A search returns its input if nothing is cheaper.
  Plan cheapest() {
    Plan bare = input.transformUp(Join.class, this::takeLinks);
    Plan best =
        Search.withCost(this::cost)
            .rule(SWAP, List.of())
            .rule(ROTATE, List.of(PlanSlots.JOIN_LEFT))
            .withCallLimit(MAX_CALLS)
            .run(bare)
            .tree();
    return best == bare ? input : best.transformUp(Join.class, this::putLinks);
  }

  /** A join costs the rows that it makes, and those of its right side, which it has to hash. */
  private double cost(Plan plan, List<Double> children) {
    double own = plan instanceof Join join ? rows(join) + rows(join.right()) : 0;
    return children.stream().reduce(own, Double::sum);
  }

  private double rows(Plan plan) {
    // With whole numbers, a rounding error makes no order look cheaper than its equal.
    return Math.rint((float) Math.exp(logRows.of(plan)));
  }

  private double estimate(Plan plan, Attribute<Plan, Double> self) {
    if (plan instanceof Filter filter) {
      return self.of(filter.child()) - Math.log(10);
    }
    if (!(plan instanceof Join join)) {
      return logSizes.getOrDefault(key((Scan) plan), 0.0);
    }
    double cut = linksAt(join).stream().mapToDouble(Link::logCut).sum();
    return isCross(join)
        ? self.of(join.left()) + self.of(join.right()) - cut
        : Math.max(self.of(join.left()), self.of(join.right()));
  }

  private Plan takeLinks(Join join) {
    List<Link> own =
        Conjuncts.of(join.condition().stream().toList()).stream().map(this::link).toList();
    if (join.kind() != JoinKind.INNER || !own.stream().allMatch(link -> belongsAt(link, join))) {
      return join;
    }
    links.addAll(own);
    return PlanTrees.withCondition(join, Optional.empty());
  }

  private Plan putLinks(Join join) {
    List<Expr> conditions = linksAt(join).stream().map(Link::condition).toList();
    return isCross(join) ? PlanTrees.withCondition(join, Conjuncts.join(conditions)) : join;
  }

  /** An equality is taken to look up a key of its smallest table. Any other test keeps a third. */
  private Link link(Expr condition) {
    Set<String> read =
        Set.copyOf(condition.collect(Column.class, c -> c.table().orElseThrow().looseKey()));
    boolean isEquality = condition instanceof Compare test && test.comparison() == Comparison.EQUAL;
    double smallest = read.stream().mapToDouble(logSizes::get).min().orElse(0);
    return new Link(condition, read, isEquality ? smallest : Math.log(3));
  }

  private List<Link> linksAt(Join join) {
    return links.stream().filter(link -> belongsAt(link, join)).toList();
  }

  private boolean belongsAt(Link link, Join join) {
    return tables.of(join).containsAll(link.tables)
        && !tables.of(join.left()).containsAll(link.tables)
        && !tables.of(join.right()).containsAll(link.tables);
  }

  private static Set<String> tablesOf(Plan plan, Attribute<Plan, Set<String>> self) {
    Set<String> found = new HashSet<>(plan instanceof Scan scan ? Set.of(key(scan)) : Set.of());
    plan.children().forEach(child -> found.addAll(self.of(child)));
    return found;
  }

  private static String key(Scan scan) {
    return scan.qualifier().orElseThrow().looseKey();
  }

  private static boolean isCross(Join join) {
    return join.kind() == JoinKind.INNER && join.condition().isEmpty();
  }

  private static Join cross(Plan left, Plan right) {
    return new Join(JoinKind.INNER, Optional.empty(), left, right, Meta.current());
  }
}
