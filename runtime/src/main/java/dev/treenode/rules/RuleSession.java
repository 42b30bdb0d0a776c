package dev.treenode.rules;

import dev.treenode.TreeView;

/**
 * An executor that remembers what it learnt of its last result. A run on that, or on an edit of it,
 * reads only what is new, and offers a rule only what it has yet to decline. Any other tree is run
 * as usual, and a fused batch always reads the whole tree.
 *
 * <p>A session keeps that tree and parts of earlier ones in memory, and is for one thread at a
 * time.
 *
 * @param <N> the root type of the family of the trees that it takes
 */
public final class RuleSession<N> {
  private final Schedule schedule;
  private final Options<N> options;

  RuleSession(Schedule schedule, Options<N> options) {
    this.schedule = schedule;
    this.options = options;
  }

  /** As {@link RuleExecutor#execute}. */
  public N execute(TreeView<N> tree) {
    return new Execution<>(schedule, options, false).run(tree);
  }

  /** As {@link RuleExecutor#measure}. */
  public RuleRun<N> measure(TreeView<N> tree) {
    Execution<N> execution = new Execution<>(schedule, options, true);
    N result = execution.run(tree);
    return new RuleRun<>(result, execution.batchMetrics(), execution.ruleMetrics());
  }
}
