package dev.treenode.rules;

import dev.treenode.TreeView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs batches of rules in order. A batch gives what running each rule's transform in turn gives,
 * but goes only where there are nodes of the rule's class. An executor is immutable and safe to
 * share between threads.
 *
 * @param <N> the root type of the family of the trees that it takes
 */
public final class RuleExecutor<N> {
  private final Schedule schedule;
  private final Options<N> options;

  private RuleExecutor(Schedule schedule, Options<N> options) {
    this.schedule = schedule;
    this.options = options;
  }

  /** Returns an executor of batches. */
  public static <N> RuleExecutor<N> of(Batch... batches) {
    return of(List.of(batches));
  }

  /** As {@link #of(Batch...)}. */
  public static <N> RuleExecutor<N> of(List<Batch> batches) {
    return new RuleExecutor<N>(new Schedule(batches), Options.<N>defaults());
  }

  /**
   * Returns an executor that also checks its input, and the tree after each rule that changes it.
   * The check returns what is wrong, if anything is.
   */
  public RuleExecutor<N> withValidation(Function<? super N, Optional<String>> check) {
    Objects.requireNonNull(check, "check");
    return new RuleExecutor<>(schedule, options.checkingInput(check))
        .withChangeValidation((before, after) -> check.apply(after));
  }

  /**
   * Returns an executor that also checks the trees before and after each rule that changes one. The
   * check returns what is wrong, if anything is.
   */
  public RuleExecutor<N> withChangeValidation(
      BiFunction<? super N, ? super N, Optional<String>> check) {
    return new RuleExecutor<>(schedule, options.checkingChanges(check));
  }

  /** Returns an executor that repeats each {@link Batch#once}, and fails if that has an effect. */
  public RuleExecutor<N> withIdempotenceCheck() {
    return new RuleExecutor<>(schedule, options.checkingIdempotence());
  }

  /** Returns an executor that also tells a listener of each change, as it happens. */
  public RuleExecutor<N> withTrace(Consumer<? super RuleChange> listener) {
    return new RuleExecutor<>(schedule, options.tracing(listener));
  }

  /**
   * Returns an executor that ignores {@link Rule#pure()} outside a fused batch. If that changes a
   * result, some rule is not as pure as it says.
   */
  public RuleExecutor<N> withoutPruning() {
    return new RuleExecutor<>(schedule, options.unpruned());
  }

  /**
   * Returns the tree after all batches, which is the same object if no rule changed it.
   *
   * @throws RuleException if a rule or a check fails, or a batch does not settle or grows too much
   */
  public N execute(TreeView<N> tree) {
    return newSession().execute(tree);
  }

  /**
   * As {@link #execute(TreeView)}, with a value for rules to read from their {@link RuleContext}.
   */
  public N execute(TreeView<N> tree, Object value) {
    return newSession().execute(tree, value);
  }

  /** As {@link #execute(TreeView)}, with the metrics of this run. */
  public RuleRun<N> measure(TreeView<N> tree) {
    return newSession().measure(tree);
  }

  /** As {@link #execute(TreeView, Object)}, with the metrics of this run. */
  public RuleRun<N> measure(TreeView<N> tree, Object value) {
    return newSession().measure(tree, value);
  }

  /** Returns a session, which makes runs on the same or a slightly changed tree much quicker. */
  public RuleSession<N> newSession() {
    return new RuleSession<>(schedule, options);
  }
}
