package dev.treenode.samples.sql;

import dev.treenode.rules.Rule;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Join;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Moves conditions from above a join, and from its ON, towards the tables that they test. */
final class JoinPushDown {
  static final Rule<Plan> FILTER =
      Rule.topDown(
          "PushFilterIntoJoin",
          Filter.class,
          filter -> filter.child() instanceof Join join ? pushFilter(filter, join) : filter);

  static final Rule<Plan> CONDITION =
      Rule.topDown("PushJoinCondition", Join.class, JoinPushDown::pushCondition);

  /** Where the columns of a condition come from. */
  private enum Side {
    LEFT,
    RIGHT,
    BOTH,
    /** Not known to come from this join, or not safe to test on rows that the join would drop. */
    NEITHER
  }

  private JoinPushDown() {}

  /** Below the side that is padded with NULLs, a filter would make more padded rows, not fewer. */
  private static Plan pushFilter(Filter filter, Join join) {
    JoinKind kind = join.kind();
    Split split = Split.of(filter.condition(), join);
    List<Expr> left = split.take(Side.LEFT, !kind.keepsRight);
    List<Expr> right = split.take(Side.RIGHT, !kind.keepsLeft);
    List<Expr> both = split.take(Side.BOTH, kind == JoinKind.INNER);
    if (left.isEmpty() && right.isEmpty() && both.isEmpty()) {
      return filter;
    }
    List<Expr> on = Conjuncts.of(Stream.concat(join.condition().stream(), both.stream()).toList());
    return Conjuncts.filter(split.rest(), rebuild(join, on, left, right));
  }

  /** ON never removes a row of a side that keeps its unmatched rows. */
  private static Plan pushCondition(Join join) {
    if (join.condition().isEmpty()) {
      return join;
    }
    if (Truth.TRUE.isValueOf(join.condition().get())) {
      return rebuild(join, List.of(), List.of(), List.of());
    }
    Split split = Split.of(join.condition().get(), join);
    List<Expr> left = split.take(Side.LEFT, !join.kind().keepsLeft);
    List<Expr> right = split.take(Side.RIGHT, !join.kind().keepsRight);
    return left.isEmpty() && right.isEmpty() ? join : rebuild(join, split.rest(), left, right);
  }

  private static Plan rebuild(Join join, List<Expr> on, List<Expr> left, List<Expr> right) {
    return new Join(
        join.kind(),
        Conjuncts.join(on),
        Conjuncts.filter(left, join.left()),
        Conjuncts.filter(right, join.right()),
        join.meta());
  }

  /** The conjuncts of a condition that have not been given a new place yet. */
  private static final class Split {
    private record Part(Expr conjunct, Side side) {}

    private record Owner(Name name, Side side) {}

    private final Map<String, Owner> owners = new HashMap<>();
    private final List<Part> parts = new ArrayList<>();

    static Split of(Expr condition, Join join) {
      Split split = new Split();
      Relations.names(join.left()).forEach(name -> split.own(name, Side.LEFT));
      Relations.names(join.right()).forEach(name -> split.own(name, Side.RIGHT));
      Conjuncts.of(condition).forEach(each -> split.parts.add(new Part(each, split.side(each))));
      return split;
    }

    private void own(Name name, Side side) {
      owners.merge(name.looseKey(), new Owner(name, side), (a, b) -> new Owner(name, Side.NEITHER));
    }

    private Side side(Expr conjunct) {
      Set<Side> sides = Set.copyOf(conjunct.collect(Column.class, this::owner));
      if (sides.isEmpty()
          || sides.contains(Side.NEITHER)
          || !Effects.mayBeMoved(conjunct)
          || Effects.mayFail(conjunct)) {
        return Side.NEITHER;
      }
      return sides.size() == 1 ? sides.iterator().next() : Side.BOTH;
    }

    /** With no schema, only its qualifier can say which side a column is on. */
    private Side owner(Column column) {
      return column
          .table()
          .flatMap(
              table ->
                  Optional.ofNullable(owners.get(table.looseKey()))
                      .filter(owner -> owner.name().isSurely(table)))
          .map(Owner::side)
          .orElse(Side.NEITHER);
    }

    List<Expr> take(Side side, boolean allowed) {
      Predicate<Part> taken = part -> allowed && part.side() == side;
      List<Expr> conjuncts = parts.stream().filter(taken).map(Part::conjunct).toList();
      parts.removeIf(taken);
      return conjuncts;
    }

    List<Expr> rest() {
      return parts.stream().map(Part::conjunct).toList();
    }
  }
}
