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
  private final Options options;
  private final boolean lasts;

  /** It is null during a run, so that a rule which runs this session does not disturb that run. */
  private @Nullable Passes memory;

  RuleSession(Schedule schedule, Options options, boolean lasts) {
    this.lasts = lasts;
    this.schedule = schedule;
    this.options = options;
  }

  /** As {@link RuleExecutor#execute(TreeView)}. */
  public <M extends N> M execute(TreeView<M> tree) {
    return run(tree, null, /* measured= */ false).result();
  }

  /** As {@link RuleExecutor#execute(TreeView, Object)}. */
  public <M extends N> M execute(TreeView<M> tree, Object value) {
    return run(tree, Objects.requireNonNull(value, "value"), /* measured= */ false).result();
  }

  /** As {@link RuleExecutor#measure(TreeView)}. */
  public <M extends N> RuleRun<M> measure(TreeView<M> tree) {
    return run(tree, null, /* measured= */ true).report();
  }

  /** As {@link RuleExecutor#measure(TreeView, Object)}. */
  public <M extends N> RuleRun<M> measure(TreeView<M> tree, Object value) {
    return run(tree, Objects.requireNonNull(value, "value"), /* measured= */ true).report();
  }

  private <M> Execution<M> run(TreeView<M> tree, @Nullable Object value, boolean measured) {
    Passes passes = memory == null ? new Passes(schedule, options.thresholds) : memory;
    memory = null;
    passes.startRun(lasts);
    Execution<M> execution = new Execution<>(schedule, options, passes, tree, value, measured);
    execution.run();
    memory = passes;
    return execution;
  }
}
