package dev.treenode.search;

import dev.treenode.rules.Rule;
import java.util.List;

/**
 * The cheapest tree that a {@link Search} found, and how it came to it. This holds all the groups
 * in memory, so keep only the tree for long.
 *
 * @param <N> the root type of the family
 */
public final class SearchResult<N> {
  /** Why a search ended. */
  public enum Stop {
    /** The rules had nothing more to add. */
    COMPLETE,
    /** See {@link Search#withMemberLimit}. */
    MEMBER_LIMIT,
    /** See {@link Search#withCallLimit}. */
    CALL_LIMIT,
    /** See {@link Search#withTimeLimit}. */
    TIME_LIMIT,
    /** The thread was interrupted, and still is. */
    INTERRUPTED
  }

  /**
   * What one rule did.
   *
   * @param rule the rule
   * @param calls the nodes that it was offered
   * @param rewrites those that it did not decline
   * @param newMembers the nodes in its results that were not known yet
   */
  public record RuleCounts(Rule<?> rule, long calls, long rewrites, long newMembers) {}

  private final Memo memo;
  private final Cheapest.Priced best;
  private final Stop stop;
  private final List<RuleCounts> counts;

  SearchResult(Memo memo, Cheapest.Priced best, Stop stop, List<RuleCounts> counts) {
    this.memo = memo;
    this.best = best;
    this.stop = stop;
    this.counts = counts;
  }

  /** Returns the cheapest tree, which is the input itself if none is cheaper. */
  @SuppressWarnings("unchecked") // Every member is of the input's family.
  public N tree() {
    return (N) best.term().node;
  }

  /** Returns that tree's cost. */
  public double cost() {
    return best.cost();
  }

  /** Returns whether the rules ran out, so that no limit hid a cheaper tree. */
  public boolean isComplete() {
    return stop == Stop.COMPLETE;
  }

  /** Returns why the search ended. */
  public Stop stopReason() {
    return stop;
  }

  /** Returns the rules that led from the input to the tree, in the order of their first steps. */
  public List<Rule<?>> rulesUsed() {
    return best.term() == memo.input
        ? List.of()
        : new Explanation(memo.merges).rulesBetween(memo.input, best.term());
  }

  /** Returns the counts of each rule, in the order in which the rules were added. */
  public List<RuleCounts> counts() {
    return counts;
  }

  /** Returns the number of groups of equivalent nodes. */
  public int groupCount() {
    return (int) memo.current().map(Term::group).distinct().count();
  }

  /** Returns the number of distinct nodes in all groups. */
  public int memberCount() {
    return (int) memo.current().count();
  }

  /** Returns a Graphviz graph with a frame for each group, and the tree's members in colour. */
  public String toDot() {
    return GroupsDot.of(memo, best.term());
  }

  /** Returns the cost, the reason for stopping and the size of the search. */
  @Override
  public String toString() {
    return "cost %s, %s, %s members in %s groups"
        .formatted(cost(), stop, memberCount(), groupCount());
  }
}
