package dev.treenode.rules;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The result of one run, and what it cost.
 *
 * @param <N> the root type of the tree's family
 */
public final class RuleRun<N> {
  /**
   * What one batch did.
   *
   * @param name the batch's name
   * @param passes its passes, the one that found nothing to change included; 1 if fused
   * @param settled whether it is known to have reached a fixed point
   * @param time the time that it took, with checks and traces
   * @param cancelling the rules that still fired in a last pass which ended with the tree that it
   *     began with, since they undo each other
   */
  public record BatchMetrics(
      String name, int passes, boolean settled, Duration time, List<Rule<?>> cancelling) {}

  /**
   * What one rule did, in all the batches that hold it.
   *
   * @param rule the rule
   * @param passes the passes that it took part in
   * @param effectivePasses those in which it changed the tree
   * @param calls the nodes that it was offered
   * @param rewrites those that it changed, if only in their metadata
   * @param time the time of its passes or, in a fused batch, of its calls
   */
  public record RuleMetrics(
      Rule<?> rule, int passes, int effectivePasses, long calls, long rewrites, Duration time) {}

  private final N tree;
  private final List<BatchMetrics> batches;
  private final List<RuleMetrics> rules;

  RuleRun(N tree, List<BatchMetrics> batches, List<RuleMetrics> rules) {
    this.tree = tree;
    this.batches = List.copyOf(batches);
    this.rules = List.copyOf(rules);
  }

  /** Returns the tree after all batches. */
  public N tree() {
    return tree;
  }

  /** Returns the metrics of each batch, in order. */
  public List<BatchMetrics> batches() {
    return batches;
  }

  /** Returns the metrics of each rule, in order of first appearance. */
  public List<RuleMetrics> rules() {
    return rules;
  }

  /**
   * Returns the metrics of one rule, together with its pure copies.
   *
   * @throws IllegalArgumentException if it is in none of the batches
   */
  public RuleMetrics rule(Rule<?> rule) {
    return rules.stream()
        .filter(metrics -> metrics.rule().original() == rule.original())
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("Rule " + rule + " is in no batch"));
  }

  /** Returns the time that all batches took. */
  public Duration time() {
    return batches.stream().map(BatchMetrics::time).reduce(Duration.ZERO, Duration::plus);
  }

  /** Returns a table of the rules, slowest first, and a line for any that undo each other. */
  @Override
  public String toString() {
    StringBuilder table = new StringBuilder();
    appendRow(table, "ms", "passes", "effective", "calls", "rewrites", "rule");
    for (RuleMetrics row :
        rules.stream().sorted(Comparator.comparing(RuleMetrics::time).reversed()).toList()) {
      String millis = String.format(Locale.ROOT, "%.3f", row.time().toNanos() / 1e6);
      appendRow(
          table,
          millis,
          row.passes(),
          row.effectivePasses(),
          row.calls(),
          row.rewrites(),
          row.rule());
    }
    for (BatchMetrics batch : batches) {
      if (!batch.cancelling().isEmpty()) {
        table.append(
            "In batch "
                + batch.name()
                + ", these rules undo each other: "
                + batch.cancelling()
                + "\n");
      }
    }
    return table.toString();
  }

  private static void appendRow(StringBuilder table, Object... cells) {
    table.append(String.format(Locale.ROOT, "%10s %7s %10s %10s %10s  %s", cells)).append('\n');
  }
}
