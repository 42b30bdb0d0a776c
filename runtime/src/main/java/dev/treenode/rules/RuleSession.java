package dev.treenode.rules;

import dev.treenode.TreeNode;

/**
 * An executor that remembers what it learnt of its last input and result. A run on either, or on an
 * edit of the result, reads only what is new and what a rule has yet to decline. Any other tree is
 * run as usual, and a fused batch always reads the whole tree.
 *
 * <p>A session keeps those two trees in memory, and is for one thread at a time.
 *
 * @param <N> the root type of the family of the trees that it takes
 */
public final class RuleSession<N extends TreeNode<N>> {
  private final Schedule schedule;
  private final Options<N> options;
  private final Mirror[] mirrors;

  RuleSession(Schedule schedule, Options<N> options) {
    this.schedule = schedule;
    this.options = options;
    mirrors = schedule.newMirrors();
  }

  /** As {@link RuleExecutor#execute}. */
  public N execute(N tree) {
    return new Execution<>(schedule, options, mirrors, false).run(tree);
  }

  /** As {@link RuleExecutor#measure}. */
  public RuleRun<N> measure(N tree) {
    Execution<N> execution = new Execution<>(schedule, options, mirrors, true);
    N result = execution.run(tree);
    return new RuleRun<>(result, execution.batchMetrics(), execution.ruleMetrics());
  }
}
