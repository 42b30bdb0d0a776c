package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.AllFamiliesWalker;
import dev.treenode.internal.Scope;
import dev.treenode.spi.Walker;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A rule during one run. Every call goes through here, to be counted and blamed. */
final class MeteredRule {
  final Rule rule;
  int passes;
  int effectivePasses;
  long rewrites;
  long nanos;

  private long calls;
  private @Nullable TreeNode<?> lastRewritten;

  MeteredRule(Rule rule) {
    this.rule = rule;
  }

  /** Calls the rule, with the node's origin as the current one. */
  TreeNode<?> offer(TreeNode<?> node, Scope scope) {
    scope.originOf(node);
    calls++;
    Object result;
    try {
      result = rule.call(node);
    } catch (Exception e) {
      throw RuleException.thrown(rule, node, e);
    }
    if (result == node) {
      return node;
    } else if (result == null) {
      throw RuleException.returnedNull(rule, node);
    }
    rewrites++;
    lastRewritten = node;
    return (TreeNode<?>) result;
  }

  /** Runs a pass that skips nothing. */
  TreeNode<?> rewriteUnpruned(TreeNode<?> tree) {
    try (Scope scope = Scope.open(null)) {
      if (rule.order() == Rule.Order.ROOT_ONLY) {
        return rule.type().isInstance(tree) ? offer(tree, scope) : tree;
      }
      Function<TreeNode<?>, TreeNode<?>> function = node -> offer(node, scope);
      Walker walker =
          rule.order() == Rule.Order.TOP_DOWN
              ? new AllFamiliesWalker().onEnter(rule.type(), function)
              : new AllFamiliesWalker().onExit(rule.type(), function);
      return walker.rewrite(tree);
    } catch (RuntimeException e) {
      throw blame(e);
    }
  }

  /** Returns an error from this rule's pass in a form that names the rule. */
  RuntimeException blame(RuntimeException e) {
    return e instanceof RuleException || lastRewritten == null
        ? e
        : RuleException.afterRewrite(rule, lastRewritten, e);
  }

  RuleRun.RuleMetrics metrics() {
    return new RuleRun.RuleMetrics(
        rule, passes, effectivePasses, calls, rewrites, Duration.ofNanos(nanos));
  }
}
