package dev.treenode.rules;

import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A named list of rules, and how often to run them. One run of each rule in order is a pass. */
public final class Batch {
  private static final int DEFAULT_LIMIT = 100;
  static final long DEFAULT_GROWTH_LIMIT = 1_000_000;
  static final int GROWTH_PER_INPUT_NODE = 2;

  enum Strategy {
    ONCE,
    AT_MOST,
    FIXED_POINT,
    FUSED
  }

  private final String name;
  private final List<Rule<?>> rules;
  private final Strategy strategy;
  private final int limit;
  private final long growthLimit;
  private final boolean pure;

  private Batch(
      String name,
      List<? extends Rule<?>> rules,
      Strategy strategy,
      int limit,
      long growthLimit,
      boolean pure) {
    this.name = Objects.requireNonNull(name, "name");
    this.rules = List.copyOf(rules);
    this.strategy = strategy;
    this.limit = limit;
    this.growthLimit = growthLimit;
    this.pure = pure;
    if (pure) {
      rules.forEach(Rule::checkMayBePure);
    }
    if (limit < 1 || growthLimit < 1) {
      throw new IllegalArgumentException(
          "A limit of batch " + name + " must be positive, not " + Math.min(limit, growthLimit));
    }
  }

  /** Returns a batch of one pass, which is meant to leave nothing for a second. */
  public static Batch once(String name, Rule<?>... rules) {
    return once(name, List.of(rules));
  }

  /** As {@link #once(String, Rule...)}. */
  public static Batch once(String name, List<? extends Rule<?>> rules) {
    return new Batch(name, rules, Strategy.ONCE, 1, DEFAULT_GROWTH_LIMIT, false);
  }

  /**
   * Returns a batch that repeats until a pass ends with the tree that it began with: structurally
   * equal, and with the same metadata. It is an error if the 100th pass does not.
   */
  public static Batch fixedPoint(String name, Rule<?>... rules) {
    return fixedPoint(name, List.of(rules));
  }

  /** As {@link #fixedPoint(String, Rule...)}. */
  public static Batch fixedPoint(String name, List<? extends Rule<?>> rules) {
    return new Batch(name, rules, Strategy.FIXED_POINT, DEFAULT_LIMIT, DEFAULT_GROWTH_LIMIT, false);
  }

  /** As {@link #fixedPoint(String, Rule...)}, but stops without an error after so many passes. */
  public static Batch atMost(String name, int passes, Rule<?>... rules) {
    return atMost(name, passes, List.of(rules));
  }

  /** As {@link #atMost(String, int, Rule...)}. */
  public static Batch atMost(String name, int passes, List<? extends Rule<?>> rules) {
    return new Batch(name, rules, Strategy.AT_MOST, passes, DEFAULT_GROWTH_LIMIT, false);
  }

  /**
   * Returns a batch that reaches a normal form in one traversal. A node's children are settled
   * first; then the first rule that changes the node fires, and its result is settled in turn. The
   * rules' own directions play no part, so the result can differ from a fixed point's unless the
   * order of firing does not matter. It is an error to rewrite one place more than 100 times.
   *
   * <p>It makes the promise of {@link #pure()}.
   *
   * @throws IllegalArgumentException if a rule takes a context or the whole tree
   */
  public static Batch fused(String name, Rule<?>... rules) {
    return fused(name, List.of(rules));
  }

  /** As {@link #fused(String, Rule...)}. */
  public static Batch fused(String name, List<? extends Rule<?>> rules) {
    for (Rule<?> rule : rules) {
      if (rule.order() == Rule.Order.ROOT_ONLY) {
        throw new IllegalArgumentException(
            "Batch " + name + " cannot fuse " + rule + ", a whole-tree rule");
      }
    }
    return new Batch(name, rules, Strategy.FUSED, DEFAULT_LIMIT, DEFAULT_GROWTH_LIMIT, true);
  }

  /**
   * Returns this batch with another limit on its passes or, if fused, on the rewrites of one place.
   *
   * @throws IllegalArgumentException if this batch runs once
   */
  public Batch withLimit(int limit) {
    if (strategy == Strategy.ONCE) {
      throw new IllegalArgumentException("Batch " + name + " runs once, and so has no limit");
    }
    return new Batch(name, rules, strategy, limit, growthLimit, pure);
  }

  /**
   * Returns this batch with another limit on growth, in place of 1,000,000. The batch may add this
   * many nodes to the tree, and two more for each node of its input. A shared subtree counts once
   * for each path. In a fused batch every new node counts, even if a later rewrite removes it.
   */
  public Batch withGrowthLimit(long nodes) {
    return new Batch(name, rules, strategy, limit, nodes, pure);
  }

  /**
   * Returns this batch with the promise of {@link Rule#pure()} for each of its rules.
   *
   * @throws IllegalArgumentException if a rule takes a context
   */
  public Batch pure() {
    return new Batch(name, rules, strategy, limit, growthLimit, true);
  }

  /** Returns the name that errors, traces and metrics use. */
  public String name() {
    return name;
  }

  /** Returns the rules in order. */
  public List<Rule<?>> rules() {
    return rules;
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }

  Strategy strategy() {
    return strategy;
  }

  int limit() {
    return limit;
  }

  long growthLimit() {
    return growthLimit;
  }

  /**
   * Returns about how many passes of single rules this runs. Those of pure rules gain most by an
   * index.
   */
  int likelyPasses() {
    return strategy == Strategy.FUSED
        ? 0
        : (int) rules.stream().mapToLong(rule -> limit == 1 ? 1 : promisesPure(rule) ? 3 : 2).sum();
  }

  Batch without(Set<String> names) {
    List<Rule<?>> kept = rules.stream().filter(rule -> !names.contains(rule.name())).toList();
    return new Batch(name, kept, strategy, limit, growthLimit, pure);
  }

  boolean promisesPure(Rule<?> rule) {
    return pure || rule.isPure();
  }
}
