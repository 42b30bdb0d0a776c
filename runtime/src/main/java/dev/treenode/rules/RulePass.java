package dev.treenode.rules;

import dev.treenode.rules.index.IndexPass;
import dev.treenode.rules.index.Place;
import dev.treenode.rules.index.RuleIndex;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import dev.treenode.spi.Scope;
import org.jspecify.annotations.Nullable;

/** Calls one rule during one pass over a tree, and adds the rule's name to any failure. */
final class RulePass extends IndexPass {
  long calls;
  long rewrites;

  private final Rule rule;
  private final Batch batch;
  private final int inputSize;
  private final @Nullable Object value;
  private final Scope scope;
  private @Nullable Root lastRewritten;

  RulePass(
      RuleIndex index,
      Rule rule,
      long bit,
      int sincePass,
      Batch batch,
      int inputSize,
      @Nullable Object value,
      Scope scope) {
    super(index, rule.order(), bit, sincePass, inputSize + batch.allowedGrowth(inputSize));
    this.rule = rule;
    this.batch = batch;
    this.inputSize = inputSize;
    this.value = value;
    this.scope = scope;
  }

  Root run(Root tree) {
    try {
      return run(tree, rule.takesContext());
    } catch (RuntimeException e) {
      throw RuleException.afterRewrite(rule, lastRewritten, e);
    }
  }

  @Override
  protected Object offer(NodeType type, Object node, @Nullable Place place) {
    if (!rule.takes(node)) {
      return node;
    }
    calls++;
    scope.moveTo(type, node);
    Object result = rule.offer(type, node, place == null ? null : new RuleContext(place, value));
    if (result != node) {
      rewrites++;
      lastRewritten = new Root(type, node);
    }
    return result;
  }

  @Override
  protected RuntimeException tooLarge() {
    return RuleException.keepsGrowing(batch, rule, batch.allowedGrowth(inputSize));
  }

  @Override
  protected RuntimeException tooDeep(Root node) {
    return RuleException.tooDeep(rule, node);
  }
}
