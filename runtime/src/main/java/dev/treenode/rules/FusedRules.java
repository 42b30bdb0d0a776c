package dev.treenode.rules;

import dev.treenode.spi.Comparison;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Scope;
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
  private @Nullable Root lastRewritten;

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
  Object applyFirst(Root start) {
    Root node = start;
    for (int i = 0; i < batch.rules().size(); i++) {
      Rule rule = batch.rules().get(i);
      if (rule.type().isInstance(node.node())) {
        scope.moveTo(node.type(), node.node());
        Object result =
            meters == null ? rule.offer(node.type(), node.node()) : offerTimed(meters[i], node);
        if (result != node.node()) {
          Root replacement = new Root(node.type().family().typeOf(result), result);
          if (isChange(i, node, replacement)) {
            return result;
          }
          node = replacement;
        }
      }
    }
    return node.node();
  }

  /** Fails if a pass would have no end, which is then so either at one place or in depth. */
  void checkProgress(int rewritesOfPlace, int depth) {
    if (lastChange != null && rewritesOfPlace > batch.limit()) {
      List<Rule> firing = rulesWithChangesAfter(changes - (batch.limit() + 1L) / 2);
      throw RuleException.unsettled(batch, firing, lastChange);
    } else if (lastChange != null && depth >= Pass.MAX_REWRITE_DEPTH) {
      throw RuleException.tooDeep(lastChange.rule(), lastChange.before().treeNodeRoot());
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

  private boolean isChange(int index, Root node, Root result) {
    Rule rule = batch.rules().get(index);
    lastToRewrite = rule;
    lastRewritten = node;
    if (Comparison.equal(node.type(), node.node(), result.node())) {
      return false;
    }
    latestChanges[index] = ++changes;
    lastChange = new RuleChange(batch, 1, rule, node, result);
    trace.accept(lastChange);
    return true;
  }

  private Object offerTimed(MeteredRule rule, Root node) {
    long start = System.nanoTime();
    Object result = rule.offer(node.type(), node.node());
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
