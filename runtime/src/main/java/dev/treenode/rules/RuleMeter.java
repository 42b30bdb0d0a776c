package dev.treenode.rules;

import java.time.Duration;

/** Counts the calls, rewrites and time of one rule in a measured run. */
final class RuleMeter {
  final Rule<?> rule;
  int passes;
  int effectivePasses;
  long calls;
  long rewrites;
  long nanos;

  RuleMeter(Rule<?> rule) {
    this.rule = rule;
  }

  RuleRun.RuleMetrics metrics() {
    return new RuleRun.RuleMetrics(
        rule, passes, effectivePasses, calls, rewrites, Duration.ofNanos(nanos));
  }
}
