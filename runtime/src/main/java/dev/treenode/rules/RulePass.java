package dev.treenode.rules;

import dev.treenode.rules.index.IndexPass;
import dev.treenode.rules.index.RuleIndex;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import dev.treenode.walk.Cursor;
import org.jspecify.annotations.Nullable;

/** Calls the rules of one run of a batch, a pass at a time, and adds the rule to any failure. */
final class RulePass extends IndexPass {
  // The counts of the latest pass.
  long calls;
  long rewrites;

  private final Batch batch;
  private final long allowedGrowth;
  private final @Nullable Object value;
  private final OriginScope scope;

  @SuppressWarnings("NullAway.Init") // Each pass sets it.
  private Rule rule;

  private @Nullable Root lastRewritten;

  RulePass(RuleIndex index, Batch batch, @Nullable Object value, OriginScope scope) {
    super(index, batch.allowedGrowth(index.size()));
    this.batch = batch;
    this.value = value;
    this.scope = scope;
    allowedGrowth = batch.allowedGrowth(index.size());
  }

  Root run(Rule next, int bit, int sincePass, Root tree) {
    rule = next;
    calls = 0;
    rewrites = 0;
    lastRewritten = null;
    try {
      return tree.with(run(rule.order(), bit, sincePass, rule.takesContext()));
    } catch (RuntimeException e) {
      throw refused(lastRewritten, e);
    }
  }

  @Override
  protected Object offer(NodeType type, Object node, @Nullable Cursor<Object> place) {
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
    return RuleException.keepsGrowing(batch, rule, allowedGrowth);
  }

  @Override
  protected RuntimeException tooDeep(Root node) {
    return RuleException.tooDeep(rule, node);
  }

  @Override
  protected RuntimeException refused(@Nullable Root child, RuntimeException cause) {
    return RuleException.afterRewrite(rule, child, cause);
  }
}
