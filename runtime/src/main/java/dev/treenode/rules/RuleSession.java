package dev.treenode.rules;

import dev.treenode.TreeNode;
import org.jspecify.annotations.Nullable;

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
public final class RuleSession<N extends TreeNode<N>> {
  private final Schedule schedule;
  private final Options<N> options;

  /** Taken out during a run, which may fail, or start another run from within a rule. */
  private @Nullable Mirror mirror;

  RuleSession(Schedule schedule, Options<N> options) {
    this.schedule = schedule;
    this.options = options;
  }

  /** As {@link RuleExecutor#execute}. */
  public N execute(N tree) {
    return run(new Execution<>(schedule, options, false), tree);
  }

  /** As {@link RuleExecutor#measure}. */
  public RuleRun<N> measure(N tree) {
    Execution<N> execution = new Execution<>(schedule, options, true);
    N result = run(execution, tree);
    return new RuleRun<>(result, execution.batchMetrics(), execution.ruleMetrics());
  }

  private N run(Execution<N> execution, N tree) {
    Mirror kept = mirror;
    mirror = null;
    N result = execution.run(tree, kept);
    mirror = execution.mirror();
    return result;
  }
}
