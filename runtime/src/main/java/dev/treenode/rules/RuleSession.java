package dev.treenode.rules;

import dev.treenode.TreeView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An executor that remembers what it learnt of its last result. A run on that, or on an edit of it,
 * reads only what is new, and offers a {@linkplain Rule#pure() pure} rule only what it has yet to
 * decline. Any other tree is run as usual, and a fused batch always reads the whole tree.
 *
 * <p>A session keeps that tree and parts of earlier ones in memory, and is for one thread at a
 * time.
 *
 * @param <N> the root type of the family of the trees that it takes
 */
public final class RuleSession<N> {
  private final Schedule schedule;
  private final Options<N> options;

  /** It is null during a run, so that a rule which runs this session does not disturb that run. */
  private Execution.@Nullable Memory memory;

  RuleSession(Schedule schedule, Options<N> options) {
    this.schedule = schedule;
    this.options = options;
  }

  /** As {@link RuleExecutor#execute(TreeView)}. */
  public N execute(TreeView<N> tree) {
    return run(tree, null);
  }

  /** As {@link RuleExecutor#execute(TreeView, Object)}. */
  public N execute(TreeView<N> tree, Object value) {
    return run(tree, Objects.requireNonNull(value, "value"));
  }

  /** As {@link RuleExecutor#measure(TreeView)}. */
  public RuleRun<N> measure(TreeView<N> tree) {
    return runMeasured(tree, null);
  }

  /** As {@link RuleExecutor#measure(TreeView, Object)}. */
  public RuleRun<N> measure(TreeView<N> tree, Object value) {
    return runMeasured(tree, Objects.requireNonNull(value, "value"));
  }

  N run(TreeView<N> tree, @Nullable Object value) {
    return complete(new Execution<>(schedule, options, memory, value, /* timed= */ false), tree);
  }

  private RuleRun<N> runMeasured(TreeView<N> tree, @Nullable Object value) {
    Execution<N> execution = new Execution<>(schedule, options, memory, value, /* timed= */ true);
    return execution.report(complete(execution, tree));
  }

  private N complete(Execution<N> execution, TreeView<N> tree) {
    memory = null;
    try (execution) {
      N result = execution.run(tree);
      memory = execution.memory();
      return result;
    }
  }
}
