package dev.treenode.rules;

import dev.treenode.TreeView;
import dev.treenode.internal.Reads;
import dev.treenode.rules.Batch.Strategy;
import dev.treenode.rules.Schedule.Stage;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Root;
import dev.treenode.spi.Scope;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of an executor's batches: when each one stops, and the checks on the way. */
@SuppressWarnings("unchecked") // A replacement is of the family of the node that it replaces.
final class Execution<N> {
  private static final int REWRITES_PER_INPUT_NODE = 4;

  private final Schedule schedule;
  private final Options<N> options;
  private final boolean timed;
  private final @Nullable MeteredRule[] rules;
  private final List<RuleRun.BatchMetrics> batchMetrics = new ArrayList<>();

  // The current batch's passes so far, and what the latest of them changed.
  private int passes;
  private boolean settled;
  private final List<Rule> firing = new ArrayList<>();
  private @Nullable RuleChange lastChange;

  Execution(Schedule schedule, Options<N> options, boolean timed) {
    this.schedule = schedule;
    this.options = options;
    this.timed = timed;

    rules = new MeteredRule[schedule.rules.size()];
  }

  N run(TreeView<N> input) {
    Root tree = input.treeNodeRoot().along(Edges.ALL);
    validateInput((N) tree.node());
    for (Stage stage : schedule.stages) {
      long start = now();
      boolean fused = stage.batch().strategy() == Batch.Strategy.FUSED;
      tree = fused ? runFused(stage, tree) : runPasses(stage, tree);
      if (timed) {
        Duration time = Duration.ofNanos(now() - start);
        batchMetrics.add(new RuleRun.BatchMetrics(stage.batch().name(), passes, settled, time));
      }
    }
    return (N) tree.node();
  }

  private static boolean equal(Root a, Root b) {
    return Comparison.equal(a.type(), a.node(), b.node());
  }

  List<RuleRun.BatchMetrics> batchMetrics() {
    return batchMetrics;
  }

  List<RuleRun.RuleMetrics> ruleMetrics() {
    return IntStream.range(0, rules.length).mapToObj(id -> metered(id).metrics()).toList();
  }

  private MeteredRule metered(int id) {
    MeteredRule rule = rules[id];
    if (rule == null) {
      rule = new MeteredRule(schedule.rules.get(id));
      rules[id] = rule;
    }
    return rule;
  }

  private Root runPasses(Stage stage, Root input) {
    Batch batch = stage.batch();
    Root tree = input;
    passes = 0;
    do {
      passes++;
      firing.clear();
      Root before = tree;
      for (int id : stage.ruleIds()) {
        tree = runRule(batch, id, tree, input);
      }
      settled = before == tree || (needsToKnowIfSettled(batch) && equal(before, tree));
    } while (!settled && passes < batch.limit());

    if (!settled && batch.strategy() == Strategy.FIXED_POINT) {
      throw RuleException.unsettled(batch, firingRules(), Objects.requireNonNull(lastChange));
    } else if (batch.strategy() == Strategy.ONCE && options.checksIdempotence()) {
      checkIdempotence(batch, tree);
    }
    return tree;
  }

  private boolean needsToKnowIfSettled(Batch batch) {
    return timed || passes < batch.limit() || batch.strategy() == Strategy.FIXED_POINT;
  }

  /** Finding out whether one rule had an effect costs a comparison, which is often not needed. */
  private boolean needsToKnowWhatFired(Batch batch) {
    return timed
        || !options.listeners().isEmpty()
        || (passes == batch.limit() && batch.strategy() == Strategy.FIXED_POINT);
  }

  private Root runRule(Batch batch, int id, Root before, Root batchInput) {
    MeteredRule metered = metered(id);
    long earlierRewrites = metered.rewrites;
    long start = now();
    Root after = before.with(metered.rewrite(before));
    metered.nanos += now() - start;
    metered.passes++;
    if (after == before) {
      return before;
    }

    long rewrites = metered.rewrites - earlierRewrites;
    if (passes > 1 && exceedsAllowance(rewrites - batch.growthLimit(), batchInput)) {
      throw RuleException.keepsGrowing(batch, metered.rule, passes, rewrites);
    }
    if (needsToKnowWhatFired(batch) && !equal(before, after)) {
      metered.effectivePasses++;
      trace(noteChange(new RuleChange(batch, passes, metered.rule, before, after)));
    }
    if (!options.changeChecks().isEmpty()) {
      validateChange(batch, List.of(metered.rule), before, after);
    }
    return after;
  }

  private Root runFused(Stage stage, Root before) {
    MeteredRule[] meters =
        timed
            ? Arrays.stream(stage.ruleIds()).mapToObj(this::metered).toArray(MeteredRule[]::new)
            : null;
    FusedRules fused;
    Root after;
    try (Scope scope = Scope.open(null)) {
      fused = new FusedRules(stage.batch(), meters, scope, this::trace);
      after = before.with(FusedPass.run(before, fused));
    }
    passes = 1;
    settled = true;
    if (meters != null) {
      List<Rule> effective = fused.effectiveRules();
      for (MeteredRule rule : Arrays.stream(meters).distinct().toList()) {
        rule.passes++;
        rule.effectivePasses += effective.contains(rule.rule) ? 1 : 0;
      }
    }
    if (after != before && !options.changeChecks().isEmpty()) {
      List<Rule> effective = fused.effectiveRules();
      validateChange(
          stage.batch(), effective.isEmpty() ? stage.batch().rules() : effective, before, after);
    }
    return after;
  }

  /** Repeats a batch outside the metrics and the trace, and drops the result. */
  private void checkIdempotence(Batch batch, Root result) {
    firing.clear();
    Root tree = result;
    for (Rule rule : batch.rules()) {
      Root before = tree;
      tree = before.with(new MeteredRule(rule).rewrite(before));
      if (!equal(before, tree)) {
        noteChange(new RuleChange(batch, 2, rule, before, tree));
      }
    }
    if (!equal(result, tree)) {
      throw RuleException.notIdempotent(batch, firingRules(), Objects.requireNonNull(lastChange));
    }
    settled = true;
  }

  /**
   * Returns whether rewrites are too many for the size of a tree, counting no more than it must.
   */
  private static boolean exceedsAllowance(long rewrites, Root tree) {
    if (rewrites <= 0) {
      return false;
    }
    long[] uncovered = {rewrites};
    return Reads.find(tree, Object.class, node -> (uncovered[0] -= REWRITES_PER_INPUT_NODE) <= 0)
        .isEmpty();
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
    return timed ? System.nanoTime() : 0;
  }
}
