package dev.treenode.search;

import dev.treenode.Slot;
import dev.treenode.TreeView;
import dev.treenode.rules.Rule;
import dev.treenode.spi.Edges;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/**
 * Finds the cheapest of the trees that rules can make of a tree. Where a batch replaces a node, a
 * search keeps both as members of a group of equivalent nodes, so no rule spoils another's match.
 * It is immutable, and safe to share between threads.
 *
 * <pre>{@code
 * Search<Plan> search =
 *     Search.<Plan>withCost((node, children) -> rows.of(node) + sum(children))
 *         .rule(swap, List.of())
 *         .rule(rotate, List.of(PlanSlots.JOIN_LEFT));
 * Plan best = search.run(plan).tree();
 * }</pre>
 *
 * @param <N> the root type of the family
 */
public final class Search<N> {
  /** A rule, with the slots in which it sees every choice, for each level below its node. */
  record Entry(Rule<?> rule, List<Bindings.Level> levels) {}

  record Limits(long members, long calls, long nanos) {}

  private final ToDoubleBiFunction<? super N, List<Double>> cost;
  private final List<Entry> entries;
  private final Limits limits;

  private Search(
      ToDoubleBiFunction<? super N, List<Double>> cost, List<Entry> entries, Limits limits) {
    this.cost = Objects.requireNonNull(cost, "cost");
    this.entries = entries;
    this.limits = limits;
  }

  /**
   * Returns a search with no rules. The function gives the cost of a whole subtree, from its node
   * and the costs of that node's children. It may not be NaN, or lower than one of those.
   */
  public static <N> Search<N> withCost(ToDoubleBiFunction<? super N, List<Double>> cost) {
    return new Search<>(cost, List.of(), new Limits(250_000, 20_000_000, Long.MAX_VALUE));
  }

  /**
   * Adds a rule, which sees every choice of its node's children. It must be a function of its node.
   *
   * @throws IllegalArgumentException if it takes a context or the whole tree
   */
  public Search<N> rule(Rule<?> rule) {
    return rule(rule, 1);
  }

  /** Adds a rule that sees every choice down to so many levels below its node. */
  public Search<N> rule(Rule<?> rule, int levels) {
    if (levels < 0) {
      throw new IllegalArgumentException("A rule cannot look " + levels + " levels down");
    }
    return with(rule, Collections.nCopies(levels, Bindings.Level.ALL));
  }

  /**
   * Adds a rule that sees every choice only in some slots of its node. Each further list has the
   * slots to look into one level further down.
   */
  @SafeVarargs
  public final Search<N> rule(
      Rule<?> rule, List<? extends Slot<?>> slots, List<? extends Slot<?>>... deeper) {
    for (Slot<?> slot : slots) {
      if (!rule.type().isAssignableFrom(slot.owner())
          && !slot.owner().isAssignableFrom(rule.type())) {
        throw new IllegalArgumentException("Rule " + rule + " gets no node with the slot " + slot);
      }
    }
    List<Bindings.Level> levels = new ArrayList<>(List.of(Bindings.Level.of(slots)));
    for (List<? extends Slot<?>> level : deeper) {
      levels.add(Bindings.Level.of(level));
    }
    return with(rule, levels);
  }

  private Search<N> with(Rule<?> rule, List<Bindings.Level> levels) {
    if (!rule.isLocal()) {
      throw new IllegalArgumentException(
          "Rule " + rule + " takes a context or the whole tree, which no node has in a search");
    }
    Stream<Entry> all = Stream.concat(entries.stream(), Stream.of(new Entry(rule, levels)));
    return new Search<>(cost, all.toList(), limits);
  }

  /** Returns a search that ends once it has added more members than this; by default, 250,000. */
  public Search<N> withMemberLimit(long members) {
    return new Search<>(cost, entries, new Limits(positive(members), limits.calls, limits.nanos));
  }

  /** Returns a search that ends after so many calls of rules; by default, 20,000,000. */
  public Search<N> withCallLimit(long calls) {
    return new Search<>(cost, entries, new Limits(limits.members, positive(calls), limits.nanos));
  }

  /** Returns a search that calls no rule after so much time. */
  public Search<N> withTimeLimit(Duration limit) {
    long nanos = positive(TimeUnit.NANOSECONDS.convert(limit));
    return new Search<>(cost, entries, new Limits(limits.members, limits.calls, nanos));
  }

  private static long positive(long limit) {
    if (limit <= 0) {
      throw new IllegalArgumentException("A limit must be positive, not " + limit);
    }
    return limit;
  }

  /**
   * Searches until the rules find nothing new, a limit is reached, or the thread is interrupted.
   *
   * @throws dev.treenode.rules.RuleException if a rule fails, or its class is not of the family
   * @throws dev.treenode.TreeException if a cost is NaN, or lower than a child's
   */
  public SearchResult<N> run(TreeView<N> tree) {
    Root root = tree.treeNodeRoot().along(Edges.CHILDREN);
    entries.forEach(entry -> entry.rule.checkAliveInFamily(root));
    try (OriginScope origins = OriginScope.open()) {
      Exploration exploration = new Exploration(root, entries, limits, origins);
      SearchResult.Stop stop = exploration.run();
      Cheapest<N> cheapest = new Cheapest<>(exploration.memo, cost, origins);
      return new SearchResult<>(exploration.memo, cheapest.find(), stop, exploration.counts());
    }
  }
}
