package dev.treenode.rules;

import dev.treenode.TreeView;
import dev.treenode.rules.Batch.Strategy;
import dev.treenode.rules.Schedule.Stage;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Root;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link RuleExecutor}. It takes the batches in turn, decides when each one stops, and
 * runs the user's checks on the way.
 */
final class Execution<N> {
  private final Schedule schedule;
  private final Options options;
  private final Passes passes;
  private final RuleCalls calls;

  /** By each rule's number. It is null unless the run is measured. */
  private final RuleMeter @Nullable [] meters;

  private final List<RuleRun.BatchMetrics> batchMetrics = new ArrayList<>(0);
  private Root tree;

  // How many passes the current batch has had, and what the latest changed.
  private int pass;
  private boolean settled;
  private final List<Rule<?>> firing = new ArrayList<>(0);
  private @Nullable RuleChange lastChange;

  Execution(
      Schedule schedule,
      Options options,
      Passes passes,
      TreeView<N> input,
      @Nullable Object value,
      boolean measured) {
    this.schedule = schedule;
    this.options = options;
    this.passes = passes;
    tree = input.treeNodeRoot().along(Edges.ALL);
    schedule.checkAlive(tree);
    for (int i = 0; i < options.inputChecks.size(); i++) {
      Optional<String> reason = options.inputChecks.get(i).apply(tree.node());
      if (reason.isPresent()) {
        throw RuleException.invalidInput(reason.get());
      }
    }
    meters =
        measured ? schedule.rules.stream().map(RuleMeter::new).toArray(RuleMeter[]::new) : null;
    calls = new RuleCalls(value, options.timeLimit, measured);
  }

  void run() {
    try (calls) {
      for (int i = 0; i < schedule.stages.size(); i++) {
        run(schedule.stages.get(i));
      }
    }
  }

  @SuppressWarnings("unchecked") // A replacement is of the family of the node that it replaces.
  N result() {
    return (N) tree.node();
  }

  RuleRun<N> report() {
    return new RuleRun<>(
        result(),
        batchMetrics,
        Arrays.stream(Objects.requireNonNull(meters)).map(RuleMeter::metrics).toList());
  }

  private void run(Stage stage) {
    long start = now();
    Batch batch = stage.batch();
    calls.growth = new Growth(batch.name(), batch.growthLimit(), tree);
    firing.clear();
    if (stage.rules().length > 0) {
      calls.checkNotStopped(stage.rules()[0]);
    }
    if (batch.strategy() == Strategy.FUSED && stage.rules().length > 0) {
      runFused(stage);
    } else {
      runPasses(stage);
    }
    if (meters != null) {
      Duration time = Duration.ofNanos(now() - start);
      batchMetrics.add(
          new RuleRun.BatchMetrics(
              batch.name(), pass, settled, time, settled ? firingRules() : List.of()));
    }
  }

  private static boolean differ(Root a, Root b) {
    return RuleChange.isChange(a.type(), a.node(), b.node());
  }

  private void runPasses(Stage stage) {
    Batch batch = stage.batch();
    pass = 0;
    do {
      pass++;
      firing.clear();
      Root before = tree;
      for (int i = 0; i < stage.rules().length; i++) {
        runRule(stage, i);
      }
      settled = before == tree || (needsToKnowIfSettled(batch) && !differ(before, tree));
    } while (!settled && pass < batch.limit());

    if (!settled && batch.strategy() == Strategy.FIXED_POINT) {
      throw RuleException.unsettled(batch, firingRules(), Objects.requireNonNull(lastChange));
    } else if (batch.strategy() == Strategy.ONCE && options.checksIdempotence) {
      checkIdempotence(stage);
    }
  }

  private boolean needsToKnowIfSettled(Batch batch) {
    return meters != null || pass < batch.limit() || batch.strategy() == Strategy.FIXED_POINT;
  }

  /** Finding out whether one rule had an effect costs a comparison, which is often not needed. */
  private boolean needsToKnowWhatFired(Batch batch) {
    return meters != null
        || !options.listeners.isEmpty()
        || (pass == batch.limit() && batch.strategy() == Strategy.FIXED_POINT);
  }

  private void runRule(Stage stage, int position) {
    RuleMeter meter = meters == null ? null : meters[stage.ids()[position]];
    long start = now();
    calls.calls = 0;
    calls.rewrites = 0;
    Root before = tree;
    Root after = rewrite(stage, position, before);
    if (meter != null) {
      meter.nanos += now() - start;
      meter.passes++;
      meter.calls += calls.calls;
      meter.rewrites += calls.rewrites;
    }
    if (after == before) {
      return;
    }
    tree = after;
    Rule<?> rule = stage.rules()[position];
    if (needsToKnowWhatFired(stage.batch()) && differ(before, tree)) {
      if (meter != null) {
        meter.effectivePasses++;
      }
      trace(noteChange(new RuleChange(stage.batch(), pass, rule, before, tree)));
    }
    if (!options.changeChecks.isEmpty()) {
      validate(stage.batch(), List.of(rule), before);
    }
  }

  private Root rewrite(Stage stage, int position, Root before) {
    Rule<?> rule = stage.rules()[position];
    boolean pure = options.prunes && stage.batch().promisesPure(rule);
    return passes.run(calls, rule, before, pure, stage.bits()[position], stage.ids()[position]);
  }

  private void runFused(Stage stage) {
    Root before = tree;
    FusedRules fused =
        FusedRules.run(
            stage, before, calls, meters, options.listeners.isEmpty() ? null : this::trace);
    tree = fused.result;
    pass = 1;
    settled = true;
    if (meters != null) {
      List<Rule<?>> effective =
          fused.effectiveRules().stream().<Rule<?>>map(Rule::original).toList();
      for (int id : Arrays.stream(stage.ids()).distinct().toArray()) {
        meters[id].passes++;
        meters[id].effectivePasses += effective.contains(meters[id].rule.original()) ? 1 : 0;
      }
    }
    if (tree != before && !options.changeChecks.isEmpty()) {
      validate(stage.batch(), fused.effectiveRules(), before);
    }
  }

  /** Repeats a batch outside the metrics and the trace, and drops the result. */
  private void checkIdempotence(Stage stage) {
    firing.clear();
    Root again = tree;
    for (int i = 0; i < stage.rules().length; i++) {
      Root before = again;
      again = rewrite(stage, i, before);
      if (differ(before, again)) {
        noteChange(new RuleChange(stage.batch(), 2, stage.rules()[i], before, again));
      }
    }
    if (differ(tree, again)) {
      throw RuleException.notIdempotent(
          stage.batch(), firingRules(), Objects.requireNonNull(lastChange));
    }
    settled = true;
  }

  private void validate(Batch batch, List<Rule<?>> suspects, Root before) {
    calls.origins.moveToOuter();
    for (BiFunction<Object, Object, Optional<String>> check : options.changeChecks) {
      Optional<String> reason;
      try {
        reason = check.apply(before.node(), tree.node());
      } catch (Exception | AssertionError e) {
        throw RuleException.invalidResult(batch, suspects, "the check threw " + e, before, tree)
            .causedBy(e);
      }
      if (reason.isPresent()) {
        throw RuleException.invalidResult(batch, suspects, reason.get(), before, tree);
      }
    }
  }

  private RuleChange noteChange(RuleChange change) {
    firing.add(change.rule());
    lastChange = change;
    return change;
  }

  private List<Rule<?>> firingRules() {
    return firing.stream().distinct().toList();
  }

  /** Listeners and checks see the caller's origin. */
  private void trace(RuleChange change) {
    calls.origins.moveToOuter();
    options.listeners.forEach(listener -> listener.accept(change));
  }

  /** Reading the clock costs more than many a pruned pass, so only a measured run does. */
  private long now() {
    return meters != null ? System.nanoTime() : 0;
  }
}
