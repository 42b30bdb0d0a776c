package dev.treenode.rules;

import dev.treenode.TreeView;

/** One call of a rule, from {@link Rule#offers}. */
public final class RuleOffer {
  private final TreeView<?> node;
  private final RuleContext context;
  private final boolean fired;

  RuleOffer(TreeView<?> node, RuleContext context, boolean fired) {
    this.node = node;
    this.context = context;
    this.fired = fired;
  }

  /** Returns the node that the rule was given. */
  public TreeView<?> node() {
    return node;
  }

  /** Returns where that was, as {@link Rule#applyAt} takes it. */
  public String path() {
    return context.path();
  }

  /**
   * Returns whether the rule changed the node, if only in its metadata. An equal copy is no change.
   */
  public boolean fired() {
    return fired;
  }

  /** Returns a line such as {@code declined Lit 1 at condition.left}. */
  @Override
  public String toString() {
    return (fired ? "rewrote " : "declined ") + node.simpleString() + " at " + context;
  }
}
