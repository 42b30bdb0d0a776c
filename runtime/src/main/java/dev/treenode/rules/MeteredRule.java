package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.AllFamiliesWalker;
import dev.treenode.internal.Scope;
import dev.treenode.spi.Walker;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A rule during one run, with its counts. */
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

  TreeNode<?> offer(TreeNode<?> node, Scope scope) {
    calls++;
    TreeNode<?> result = rule.offer(node, scope);
    if (result != node) {
      rewrites++;
      lastRewritten = node;
    }
    return result;
  }

  /** Runs a pass that skips nothing. */
  TreeNode<?> rewriteUnpruned(TreeNode<?> tree) {
    try (Scope scope = Scope.open(null)) {
      if (rule.order() == Rule.Order.ROOT_ONLY) {
        return rule.type().isInstance(tree) ? offer(tree, scope) : tree;
      }
      return walker(scope).rewrite(tree);
    } catch (RuntimeException e) {
      throw blame(e);
    }
  }

  /** Goes on with a pass within a node, and skips nothing there. */
  TreeNode<?> rewriteUnprunedBelow(TreeNode<?> node, Scope scope) {
    return walker(scope).rewriteBelow(node);
  }

  private Walker walker(Scope scope) {
    Function<TreeNode<?>, TreeNode<?>> function = node -> offer(node, scope);
    return rule.order() == Rule.Order.TOP_DOWN
        ? new AllFamiliesWalker().onEnter(rule.type(), function)
        : new AllFamiliesWalker().onExit(rule.type(), function);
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
