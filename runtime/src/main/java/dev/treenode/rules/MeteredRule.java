package dev.treenode.rules;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A rule during one run, with its counts. */
final class MeteredRule {
  final Rule rule;
  int passes;
  int effectivePasses;
  long rewrites;
  long nanos;

  private long calls;
  private @Nullable Root lastRewritten;

  MeteredRule(Rule rule) {
    this.rule = rule;
  }

  Object offer(NodeType type, Object node) {
    calls++;
    Object result = rule.offer(type, node);
    if (result != node) {
      rewrites++;
      lastRewritten = new Root(type, node);
    }
    return result;
  }

  /** Runs one pass. */
  Object rewrite(Root tree) {
    boolean rootOnly = rule.order() == Rule.Order.ROOT_ONLY;
    int callback = rule.order() == Rule.Order.BOTTOM_UP ? Selection.EXIT : Selection.ENTER;
    try {
      return new Pass(tree.select(rootOnly ? Object.class : rule.type()), callback) {
        @Override
        protected Object onEnter(NodeType type, Object node) {
          if (rootOnly) {
            stop();
          }
          return rule.type().isInstance(node) ? offer(type, node) : node;
        }

        @Override
        protected Object onExit(NodeType type, Object node) {
          return rule.type().isInstance(node) ? offer(type, node) : node;
        }
      }.rewrite(tree);
    } catch (RuntimeException e) {
      throw blame(e);
    }
  }

  /** Returns an error from this rule's pass in a form that names the rule. */
  RuntimeException blame(RuntimeException e) {
    return RuleException.afterRewrite(rule, lastRewritten, e);
  }

  RuleRun.RuleMetrics metrics() {
    return new RuleRun.RuleMetrics(
        rule, passes, effectivePasses, calls, rewrites, Duration.ofNanos(nanos));
  }
}
