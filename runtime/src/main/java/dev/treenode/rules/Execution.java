package dev.treenode.rules;

import dev.treenode.CurrentOrigin;
import dev.treenode.Origin;
import dev.treenode.TreeNode;
import dev.treenode.internal.AllFamiliesWalker;
import dev.treenode.internal.Scope;
import dev.treenode.rules.Batch.Strategy;
import dev.treenode.rules.Schedule.Stage;
import dev.treenode.spi.Walker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of an executor's batches: when each one stops, and the checks on the way. */
@SuppressWarnings("unchecked") // A replacement is of the family of the node that it replaces.
final class Execution<N extends TreeNode<N>> {
  private static final int REWRITES_PER_INPUT_NODE = 4;

  private final Schedule schedule;
  private final Options<N> options;
  private final boolean timed;
  private final @Nullable MeteredRule[] rules;
  private final List<RuleRun.BatchMetrics> batchMetrics = new ArrayList<>();
  private final Origin callersOrigin = CurrentOrigin.get();
  private @Nullable Mirror mirror;
  private boolean prunes;

  // The current batch's passes so far, and what the latest of them changed.
  private int passes;
  private boolean settled;
  private final List<Rule> firing = new ArrayList<>();
  private @Nullable RuleChange lastChange;

  Execution(Schedule schedule, Options<N> options, boolean timed) {
    this.schedule = schedule;
    this.options = options;
    this.timed = timed;
    prunes = options.prunes();
    rules = new MeteredRule[schedule.rules.size()];
  }

  N run(N input, @Nullable Mirror kept) {
    mirror = kept;
    validateInput(Objects.requireNonNull(input, "tree"));
    N tree = input;
    try (Scope scope = Scope.open(null)) {
      for (Stage stage : schedule.stages) {
        long start = now();
        Kinds fused = stage.fusedKinds();
        tree = fused == null ? runPasses(stage, tree, scope) : runFused(stage, fused, tree, scope);
        if (timed) {
          Duration time = Duration.ofNanos(now() - start);
          batchMetrics.add(new RuleRun.BatchMetrics(stage.batch().name(), passes, settled, time));
        }
      }
    }
    return tree;
  }

  @Nullable Mirror mirror() {
    return mirror;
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

  private N runPasses(Stage stage, N input, Scope scope) {
    Batch batch = stage.batch();
    N tree = input;
    passes = 0;
    do {
      passes++;
      firing.clear();
      N before = tree;
      for (int id : stage.ruleIds()) {
        if (timed || !isIdle(schedule.seats[id], tree)) {
          tree = runRule(batch, id, tree, input, scope);
        }
      }
      settled = before == tree || (needsToKnowIfSettled(batch) && before.fastEquals(tree));
    } while (!settled && passes < batch.limit());

    if (!settled && batch.strategy() == Strategy.FIXED_POINT) {
      throw RuleException.unsettled(batch, firingRules(), Objects.requireNonNull(lastChange));
    } else if (batch.strategy() == Strategy.ONCE && options.checksIdempotence()) {
      checkIdempotence(batch, tree);
    }
    return tree;
  }

  private boolean isIdle(Schedule.@Nullable Seat seat, N tree) {
    return seat != null && mirror != null && mirror.isIdle(seat, tree);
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

  private N runRule(Batch batch, int id, N before, N batchInput, Scope scope) {
    MeteredRule metered = metered(id);
    long earlierRewrites = metered.rewrites;
    long start = now();
    TreeNode<?> result = rewrite(metered, schedule.seats[id], before, scope);
    metered.nanos += now() - start;
    metered.passes++;
    if (result == before) {
      return before;
    }
    N after = (N) result;
    scope.originOf(callersOrigin);
    long rewrites = metered.rewrites - earlierRewrites;
    if (passes > 1 && exceedsAllowance(rewrites - batch.growthLimit(), batchInput)) {
      throw RuleException.keepsGrowing(batch, metered.rule, passes, rewrites);
    }
    if (needsToKnowWhatFired(batch) && !before.structurallyEquals(after)) {
      metered.effectivePasses++;
      trace(noteChange(new RuleChange(batch, passes, metered.rule, before, after)));
    }
    if (!options.changeChecks().isEmpty()) {
      validateChange(batch, List.of(metered.rule), before, after);
    }
    return after;
  }

  private TreeNode<?> rewrite(MeteredRule rule, Schedule.@Nullable Seat seat, N tree, Scope scope) {
    Mirror current = seat != null && prunes ? mirrorOf(tree) : null;
    if (seat == null || current == null) {
      return rule.rewriteUnpruned(tree);
    }
    try {
      return current.rewrite(rule, seat, scope);
    } catch (RuntimeException e) {
      throw rule.blame(e);
    }
  }

  /** Returns a complete mirror of a tree, or null if the tree is large and shares its subtrees. */
  private @Nullable Mirror mirrorOf(N tree) {
    if (mirror != null && mirror.isComplete()) {
      mirror.follow(tree);
    }
    if (mirror == null || !mirror.isComplete()) {
      mirror = new Mirror(schedule, tree);
      prunes = mirror.isComplete();
      mirror = prunes ? mirror : null;
    }
    return mirror;
  }

  private N runFused(Stage stage, Kinds kinds, N before, Scope scope) {
    MeteredRule[] meters =
        timed
            ? Arrays.stream(stage.ruleIds()).mapToObj(this::metered).toArray(MeteredRule[]::new)
            : null;
    FusedRules fused = new FusedRules(stage.batch(), meters, scope, this::trace);
    N after = (N) new FusedPass(kinds, fused).run(before);
    scope.originOf(callersOrigin);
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
  private void checkIdempotence(Batch batch, N result) {
    firing.clear();
    N tree = result;
    for (Rule rule : batch.rules()) {
      N before = tree;
      tree = rule.apply(before);
      if (!before.fastEquals(tree)) {
        noteChange(new RuleChange(batch, 2, rule, before, tree));
      }
    }
    if (!result.fastEquals(tree)) {
      throw RuleException.notIdempotent(batch, firingRules(), Objects.requireNonNull(lastChange));
    }
    settled = true;
  }

  /**
   * Returns whether rewrites are too many for the size of a tree, counting no more than it must.
   */
  private static boolean exceedsAllowance(long rewrites, TreeNode<?> tree) {
    if (rewrites <= 0) {
      return false;
    }
    long[] uncovered = {rewrites};
    Walker walker = new AllFamiliesWalker();
    Consumer<Object> count =
        node -> {
          uncovered[0] -= REWRITES_PER_INPUT_NODE;
          if (uncovered[0] <= 0) {
            walker.stop();
          }
        };
    walker.reading(count).read(tree);
    return uncovered[0] > 0;
  }

  private void validateInput(N input) {
    for (Function<? super N, Optional<String>> check : options.inputChecks()) {
      Optional<String> reason = check.apply(input);
      if (reason.isPresent()) {
        throw RuleException.invalidInput(reason.get());
      }
    }
  }

  private void validateChange(Batch batch, List<Rule> suspects, N before, N after) {
    for (BiFunction<? super N, ? super N, Optional<String>> check : options.changeChecks()) {
      Optional<String> reason = check.apply(before, after);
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
