package dev.treenode.rules;

import dev.treenode.TreeView;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Runs batches of rules in order. A batch gives what running each rule's transform in turn gives,
 * but goes only where there are nodes of the rule's class. An executor is immutable and safe to
 * share between threads. An interrupt ends a run with a {@link RuleException}, and stays set.
 *
 * @param <N> the root type of the family of the trees that it takes. Each method may narrow it, so
 *     that a chain of calls gets it from where its result goes.
 */
@SuppressWarnings("unchecked") // A check gets only the trees that the executor takes.
public final class RuleExecutor<N> {
  private final Schedule schedule;
  private final Options options;

  private RuleExecutor(Schedule schedule, Options options) {
    this.schedule = schedule;
    this.options = options;
  }

  /** Returns an executor of batches. */
  public static <N> RuleExecutor<N> of(Batch... batches) {
    return of(List.of(batches));
  }

  /** As {@link #of(Batch...)}. */
  public static <N> RuleExecutor<N> of(List<Batch> batches) {
    return new RuleExecutor<>(new Schedule(batches), new Options());
  }

  /** Returns the batches in order. */
  public List<Batch> batches() {
    return schedule.stages.stream().map(Schedule.Stage::batch).toList();
  }

  /**
   * Returns an executor that leaves out every rule with one of some names.
   *
   * @throws IllegalArgumentException if no rule has one of them
   */
  public <M extends N> RuleExecutor<M> without(String... names) {
    List<String> known = schedule.rules.stream().map(Rule::name).distinct().toList();
    for (String name : names) {
      if (!known.contains(name)) {
        throw new IllegalArgumentException(
            "No rule is named " + name + ". The rules are " + known + ".");
      }
    }
    Set<String> leftOut = Set.copyOf(List.of(names));
    return new RuleExecutor<>(
        new Schedule(batches().stream().map(batch -> batch.without(leftOut)).toList()), options);
  }

  /**
   * Returns an executor that also checks its input, and the tree after each rule that changes it.
   * The check returns what is wrong, if anything is.
   */
  public <M extends N> RuleExecutor<M> withValidation(Function<? super M, Optional<String>> check) {
    var untyped = (Function<Object, Optional<String>>) Objects.requireNonNull(check, "check");
    return with(copy -> copy.inputChecks = Options.plus(copy.inputChecks, untyped))
        .withChangeValidation((before, after) -> untyped.apply(after));
  }

  /**
   * Returns an executor that also checks the trees before and after each rule that changes one. The
   * check returns what is wrong, if anything is.
   */
  public <M extends N> RuleExecutor<M> withChangeValidation(
      BiFunction<? super M, ? super M, Optional<String>> check) {
    var untyped = (BiFunction<Object, Object, Optional<String>>) check;
    return with(copy -> copy.changeChecks = Options.plus(copy.changeChecks, untyped));
  }

  /** Returns an executor that repeats each {@link Batch#once}, and fails if that has an effect. */
  public <M extends N> RuleExecutor<M> withIdempotenceCheck() {
    return with(copy -> copy.checksIdempotence = true);
  }

  /** Returns an executor that also tells a listener of each change, as it happens. */
  public <M extends N> RuleExecutor<M> withTrace(Consumer<? super RuleChange> listener) {
    return with(copy -> copy.listeners = Options.plus(copy.listeners, listener));
  }

  /** Returns an executor that ends a run at the first call of a rule after so much time. */
  public <M extends N> RuleExecutor<M> withTimeLimit(Duration limit) {
    if (limit.isNegative() || limit.isZero()) {
      throw new IllegalArgumentException("A time limit must be positive, not " + limit);
    }
    return with(copy -> copy.timeLimit = limit);
  }

  /**
   * Returns an executor that ignores {@link Rule#pure()} outside a fused batch. If that changes a
   * result, some rule is not as pure as it says.
   */
  public <M extends N> RuleExecutor<M> withoutPruning() {
    return with(copy -> copy.prunes = false);
  }

  <M extends N> RuleExecutor<M> with(Consumer<Options> change) {
    Options copy = options.copy();
    change.accept(copy);
    return new RuleExecutor<>(schedule, copy);
  }

  /**
   * Returns the tree after all batches, which is the same object if no rule changed it.
   *
   * @throws RuleException if a rule or a check fails, if the tree cannot hold a rule's class, or if
   *     a batch does not settle or grows too much
   */
  public <M extends N> M execute(TreeView<M> tree) {
    return oneRun().execute(tree);
  }

  /**
   * As {@link #execute(TreeView)}, with a value for rules to read from their {@link RuleContext}.
   */
  public <M extends N> M execute(TreeView<M> tree, Object value) {
    return oneRun().execute(tree, value);
  }

  /** As {@link #execute(TreeView)}, with the metrics of this run. */
  public <M extends N> RuleRun<M> measure(TreeView<M> tree) {
    return oneRun().measure(tree);
  }

  /** As {@link #execute(TreeView, Object)}, with the metrics of this run. */
  public <M extends N> RuleRun<M> measure(TreeView<M> tree, Object value) {
    return oneRun().measure(tree, value);
  }

  /** Returns a session, which makes runs on the same or a slightly changed tree much quicker. */
  public <M extends N> RuleSession<M> newSession() {
    return new RuleSession<>(schedule, options, /* lasts= */ true);
  }

  private RuleSession<N> oneRun() {
    return new RuleSession<>(schedule, options, /* lasts= */ false);
  }

  /** Returns each batch with its rules, one batch on a line. */
  @Override
  public String toString() {
    return batches().stream()
        .map(batch -> batch + ": " + batch.rules())
        .collect(Collectors.joining("\n"));
  }
}
