package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.Scope;
import dev.treenode.spi.Walker;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules of a fused batch during one run: which fires on a node, and which are to blame. */
final class FusedRules {
  private final Batch batch;

  /** Null unless the run is measured. */
  private final MeteredRule @Nullable [] meters;

  private final Scope scope;
  private final Consumer<RuleChange> trace;

  /** For each rule, the number of its latest change, counted over all rules from 1. */
  private final long[] latestChanges;

  private long changes;
  private @Nullable RuleChange lastChange;
  private @Nullable Rule lastToRewrite;
  private @Nullable TreeNode<?> lastRewritten;

  FusedRules(
      Batch batch, MeteredRule @Nullable [] meters, Scope scope, Consumer<RuleChange> trace) {
    this.batch = batch;
    this.meters = meters;
    this.scope = scope;
    this.trace = trace;
    latestChanges = new long[batch.rules().size()];
  }

  /** Returns the number of structural changes so far. */
  long changes() {
    return changes;
  }

  /** Offers a node to each rule in turn, until one changes its structure. */
  TreeNode<?> applyFirst(TreeNode<?> node, Kind kind) {
    Rule[] rules = kind.rules;
    for (int i = 0; i < rules.length; i++) {
      TreeNode<?> result =
          meters == null ? rules[i].offer(node, scope) : offerTimed(meters[kind.matches[i]], node);
      if (result != node && isChange(kind.matches[i], node, result)) {
        return result;
      }
      node = result;
    }
    return node;
  }

  /** Fails if a pass would have no end, which is then so either at one place or in depth. */
  void checkProgress(int rewritesOfPlace, int depth) {
    if (lastChange != null && rewritesOfPlace > batch.limit()) {
      List<Rule> firing = rulesWithChangesAfter(changes - (batch.limit() + 1L) / 2);
      throw RuleException.unsettled(batch, firing, lastChange);
    } else if (lastChange != null && depth >= Walker.MAX_REWRITE_DEPTH) {
      throw RuleException.tooDeep(lastChange.rule(), lastChange.before());
    }
  }

  /** Returns an error from between the calls in a form that names a rule. */
  RuntimeException blame(RuntimeException e) {
    return RuleException.afterRewrite(lastToRewrite, lastRewritten, e);
  }

  /** Returns the rules that changed the structure. */
  List<Rule> effectiveRules() {
    return rulesWithChangesAfter(0);
  }

  static boolean differs(TreeNode<?> before, TreeNode<?> after) {
    return before.getClass() != after.getClass() || !before.structurallyEquals(after);
  }

  private boolean isChange(int index, TreeNode<?> node, TreeNode<?> result) {
    Rule rule = batch.rules().get(index);
    lastToRewrite = rule;
    lastRewritten = node;
    if (!differs(node, result)) {
      return false;
    }
    latestChanges[index] = ++changes;
    lastChange = new RuleChange(batch, 1, rule, node, result);
    trace.accept(lastChange);
    return true;
  }

  private TreeNode<?> offerTimed(MeteredRule rule, TreeNode<?> node) {
    long start = System.nanoTime();
    TreeNode<?> result = rule.offer(node, scope);
    rule.nanos += System.nanoTime() - start;
    return result;
  }

  private List<Rule> rulesWithChangesAfter(long change) {
    return IntStream.range(0, batch.rules().size())
        .filter(i -> latestChanges[i] > Math.max(0, change))
        .mapToObj(batch.rules()::get)
        .distinct()
        .toList();
  }
}
