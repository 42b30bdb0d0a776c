package dev.treenode.samples.benchmarks.search;

import dev.treenode.rules.Rule;
import dev.treenode.samples.benchmarks.search.Relation.Join;
import dev.treenode.samples.benchmarks.search.Relation.Table;
import dev.treenode.search.Search;
import dev.treenode.search.SearchResult;
import dev.treenode.walk.Attribute;
import java.util.List;

/** Orders joins with a {@link Search}. */
final class TreenodeJoins {
  private static final Rule<Relation> SWAP =
      Rule.bottomUp("Swap", Join.class, join -> new Join(join.right(), join.left()));

  private static final Rule<Relation> ROTATE =
      Rule.bottomUp(
          "Rotate",
          Join.class,
          join ->
              join.left() instanceof Join left
                  ? new Join(left.left(), new Join(left.right(), join.right()))
                  : join);

  private TreenodeJoins() {}

  static SearchResult<Relation> plan(Statistics statistics) {
    Attribute<Relation, Integer> tables =
        Attribute.define(
            (node, self) ->
                node instanceof Join join
                    ? self.of(join.left()) | self.of(join.right())
                    : ((Table) node).bit());
    Relation query = new Table(1);
    for (int i = 1; i < statistics.tables; i++) {
      query = new Join(query, new Table(1 << i));
    }
    return Search.<Relation>withCost(
            (node, children) ->
                node instanceof Join join
                    ? statistics.costOfJoin(tables.of(join.left()), tables.of(join.right()))
                        + children.get(0)
                        + children.get(1)
                    : statistics.costOfScan(((Table) node).bit()))
        .rule(SWAP, List.of())
        .rule(ROTATE, List.of(RelationSlots.JOIN_LEFT))
        .run(query);
  }
}
