package dev.treenode.rules;

import dev.treenode.Origin;
import dev.treenode.TreeView;
import dev.treenode.rules.Batch.Strategy;
import dev.treenode.rules.Schedule.Stage;
import dev.treenode.rules.index.RuleIndex;
import dev.treenode.rules.index.Thresholds;
import dev.treenode.spi.Edges;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link RuleExecutor}. It takes the batches in turn, decides when each one stops, and
 * runs the user's checks on the way.
 */
@SuppressWarnings("unchecked") // A replacement is of the family of the node that it replaces.
final class Execution<N> implements AutoCloseable {
  /**
   * What one run leaves for the next in a session.
   *
   * @param lastPasses for each rule, its latest pass as a pure rule; it has declined all that is
   *     older
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Memory(RuleIndex index, int[] lastPasses) {}

  /** A session starts afresh after this pass, long before the numbers would overflow. */
  private static final int LAST_PASS_OF_SESSION = 1 << 30;

  private final Schedule schedule;
  private final Options<N> options;
  private final @Nullable Object value;
  private @Nullable Memory memory;

  /** Rules see their node's origin through this, and checks see the caller's. */
  private final OriginScope scope;

  private final Origin callersOrigin = OriginScope.currentOrigin();

  /** By each rule's number. It is null unless the run is measured. */
  private final RuleMeter @Nullable [] meters;

  private final List<RuleRun.BatchMetrics> batchMetrics = new ArrayList<>();

  // What runs the current batch's passes, how many there have been, and what the latest changed.
  private @Nullable RulePass pass;
  private int passes;
  private boolean settled;
  private final List<Rule> firing = new ArrayList<>();
  private @Nullable RuleChange lastChange;

  Execution(
      Schedule schedule,
      Options<N> options,
      @Nullable Memory memory,
      @Nullable Object value,
      boolean timed) {
    this.schedule = schedule;
    this.options = options;
    this.memory = memory;
    this.value = value;
    meters = timed ? schedule.rules.stream().map(RuleMeter::new).toArray(RuleMeter[]::new) : null;
    scope = OriginScope.open();
    scope.moveTo(callersOrigin);
  }

  @Override
  public void close() {
    scope.close();
  }

  N run(TreeView<N> input) {
    Root tree = input.treeNodeRoot().along(Edges.ALL);
    for (Rule rule : schedule.wholeTreeRules) {
      rule.checkMayTake(tree);
    }
    validateInput((N) tree.node());
    for (Stage stage : schedule.stages) {
      long start = now();
      boolean fused = stage.batch().strategy() == Strategy.FUSED;
      tree = fused ? runFused(stage, tree) : runPasses(stage, tree);
      if (meters != null) {
        Duration time = Duration.ofNanos(now() - start);
        batchMetrics.add(new RuleRun.BatchMetrics(stage.batch().name(), passes, settled, time));
      }
    }
    return (N) tree.node();
  }

  @Nullable Memory memory() {
    return memory == null || memory.index.pass() > LAST_PASS_OF_SESSION ? null : memory;
  }

  RuleRun<N> report(N result) {
    return new RuleRun<>(
        result,
        batchMetrics,
        Arrays.stream(Objects.requireNonNull(meters)).map(RuleMeter::metrics).toList());
  }

  private static boolean differ(Root a, Root b) {
    return RuleChange.isChange(a.type(), a.node(), b.node());
  }

  private Root runPasses(Stage stage, Root input) {
    if (memory == null) {
      memory =
          new Memory(
              new RuleIndex(schedule.classes, input, Thresholds.DEFAULT),
              new int[schedule.rules.size()]);
    }
    memory.index.follow(input);
    Batch batch = stage.batch();
    pass = null;
    Root tree = input;
    passes = 0;
    do {
      passes++;
      firing.clear();
      Root before = tree;
      for (int i = 0; i < stage.rules().length; i++) {
        tree = runRule(stage, i, tree);
      }
      settled = before == tree || (needsToKnowIfSettled(batch) && !differ(before, tree));
    } while (!settled && passes < batch.limit());

    if (!settled && batch.strategy() == Strategy.FIXED_POINT) {
      throw RuleException.unsettled(batch, firingRules(), Objects.requireNonNull(lastChange));
    } else if (batch.strategy() == Strategy.ONCE && options.checksIdempotence()) {
      checkIdempotence(stage, tree);
    }
    return tree;
  }

  private boolean needsToKnowIfSettled(Batch batch) {
    return meters != null || passes < batch.limit() || batch.strategy() == Strategy.FIXED_POINT;
  }

  /** Finding out whether one rule had an effect costs a comparison, which is often not needed. */
  private boolean needsToKnowWhatFired(Batch batch) {
    return meters != null
        || !options.listeners().isEmpty()
        || (passes == batch.limit() && batch.strategy() == Strategy.FIXED_POINT);
  }

  private Root runRule(Stage stage, int position, Root before) {
    RuleMeter meter = meters == null ? null : meters[stage.ids()[position]];
    long start = now();
    Root after = rewrite(stage, position, before, meter);
    if (meter != null) {
      meter.nanos += now() - start;
      meter.passes++;
    }
    if (after == before) {
      return before;
    }
    Rule rule = stage.rules()[position];
    if (needsToKnowWhatFired(stage.batch()) && differ(before, after)) {
      if (meter != null) {
        meter.effectivePasses++;
      }
      trace(noteChange(new RuleChange(stage.batch(), passes, rule, before, after)));
    }
    if (!options.changeChecks().isEmpty()) {
      validateChange(stage.batch(), List.of(rule), before, after);
    }
    return after;
  }

  private Root rewrite(Stage stage, int position, Root tree, @Nullable RuleMeter meter) {
    RuleIndex index = Objects.requireNonNull(memory).index;
    Rule rule = stage.rules()[position];
    int bit = stage.bits()[position];
    int id = stage.ids()[position];
    boolean pure = options.prunes() && stage.batch().promisesPure(rule);
    int since = pure ? memory.lastPasses[id] : 0;
    if (!index.has(bit, since)) {
      return tree;
    }
    if (pass == null) {
      // A session's run often needs no pass at all.
      pass = new RulePass(index, stage.batch(), value, scope);
    }
    Root result = pass.run(rule, bit, since, tree);
    if (pure) {
      memory.lastPasses[id] = index.pass();
    }
    if (meter != null) {
      meter.calls += pass.calls;
      meter.rewrites += pass.rewrites;
    }
    if (result != tree) {
      scope.moveTo(callersOrigin);
    }
    return result;
  }

  private Root runFused(Stage stage, Root before) {
    boolean traces = !options.listeners().isEmpty();
    FusedRules fused = new FusedRules(stage, before, scope, meters, traces ? this::trace : null);
    Root after = fused.run();
    scope.moveTo(callersOrigin);
    passes = 1;
    settled = true;
    if (meters != null) {
      List<Rule> effective = fused.effectiveRules();
      for (int id : Arrays.stream(stage.ids()).distinct().toArray()) {
        meters[id].passes++;
        meters[id].effectivePasses += effective.contains(meters[id].rule) ? 1 : 0;
      }
    }
    if (after != before && !options.changeChecks().isEmpty()) {
      validateChange(stage.batch(), fused.effectiveRules(), before, after);
    }
    return after;
  }

  /** Repeats a batch outside the metrics and the trace, and drops the result. */
  private void checkIdempotence(Stage stage, Root result) {
    firing.clear();
    Root tree = result;
    for (int i = 0; i < stage.rules().length; i++) {
      Root before = tree;
      tree = rewrite(stage, i, before, null);
      if (differ(before, tree)) {
        noteChange(new RuleChange(stage.batch(), 2, stage.rules()[i], before, tree));
      }
    }
    if (differ(result, tree)) {
      throw RuleException.notIdempotent(
          stage.batch(), firingRules(), Objects.requireNonNull(lastChange));
    }
    settled = true;
  }

  private void validateInput(N input) {
    for (Function<? super N, Optional<String>> check : options.inputChecks()) {
      Optional<String> reason = check.apply(input);
      if (reason.isPresent()) {
        throw RuleException.invalidInput(reason.get());
      }
    }
  }

  private void validateChange(Batch batch, List<Rule> suspects, Root before, Root after) {
    for (BiFunction<? super N, ? super N, Optional<String>> check : options.changeChecks()) {
      Optional<String> reason = check.apply((N) before.node(), (N) after.node());
      if (reason.isPresent()) {
        throw RuleException.invalidResult(batch, suspects, reason.get());
      }
    }
  }

  private RuleChange noteChange(RuleChange change) {
    firing.add(change.rule());
    lastChange = change;
    return change;
  }

  private List<Rule> firingRules() {
    return firing.stream().distinct().toList();
  }

  private void trace(RuleChange change) {
    for (int i = 0; i < options.listeners().size(); i++) {
      options.listeners().get(i).accept(change);
    }
  }

  /** Reading the clock costs more than many a pruned pass, so only a measured run does. */
  private long now() {
    return meters != null ? System.nanoTime() : 0;
  }
}
