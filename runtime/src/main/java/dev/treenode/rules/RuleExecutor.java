package dev.treenode.rules;

import dev.treenode.TreeView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs batches of rules in order. A rule is offered only the nodes of its class that it has not yet
 * declined. An executor is immutable and safe to share between threads.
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

  /** Returns an executor that also tells a listener of each structural change, as it happens. */
  public RuleExecutor<N> withTrace(Consumer<? super RuleChange> listener) {
    return new RuleExecutor<>(schedule, options.tracing(listener));
  }

  /**
   * Returns an executor that treats each rule outside a fused batch as {@link Rule#stateful()}. If
   * that changes a result, some rule is stateful and does not say so.
   */
  public RuleExecutor<N> withoutPruning() {
    return new RuleExecutor<>(schedule, options.unpruned());
  }

  /**
   * Returns the tree after all batches, which is the same object if no rule changed it.
   *
   * @throws RuleException if a rule or a check fails, or a batch does not settle
   */
  public N execute(TreeView<N> tree) {
    return newSession().execute(tree);
  }

  /** As {@link #execute}, with the metrics of this run. */
  public RuleRun<N> measure(TreeView<N> tree) {
    return newSession().measure(tree);
  }

  /** Returns a session, which makes runs on the same or a slightly changed tree much quicker. */
  public RuleSession<N> newSession() {
    return new RuleSession<>(schedule, options);
  }
}
