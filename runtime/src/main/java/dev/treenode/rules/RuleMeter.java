package dev.treenode.rules;

import dev.treenode.spi.NodeType;
import java.time.Duration;

/** Counts the calls, rewrites and time of one rule in a measured run. */
final class RuleMeter {
  final Rule rule;
  int passes;
  int effectivePasses;
  long calls;
  long rewrites;
  long nanos;

  RuleMeter(Rule rule) {
    this.rule = rule;
  }

  /** Makes one call of a fused batch, in which a rule has no pass of its own to time. */
  Object offerTimed(NodeType type, Object node) {
    long start = System.nanoTime();
    Object result = rule.offer(type, node, null);
    nanos += System.nanoTime() - start;
    calls++;
    rewrites += result == node ? 0 : 1;
    return result;
  }

  RuleRun.RuleMetrics metrics() {
    return new RuleRun.RuleMetrics(
        rule, passes, effectivePasses, calls, rewrites, Duration.ofNanos(nanos));
  }
}
