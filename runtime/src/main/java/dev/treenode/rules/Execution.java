package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.AllFamiliesWalker;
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
import org.jspecify.annotations.Nullable;

/** One run of an executor's batches: when each one stops, and the checks on the way. */
@SuppressWarnings("unchecked") // A replacement is of the family of the node that it replaces.
final class Execution<N extends TreeNode<N>> {
  private static final int REWRITES_PER_INPUT_NODE = 4;

  private final Schedule schedule;
  private final Options<N> options;
  private final Mirror[] mirrors;
  private final boolean timed;
  private final MeteredRule[] rules;
  private final List<RuleRun.BatchMetrics> batchMetrics = new ArrayList<>();

  // The current batch's passes so far, and what the latest of them changed.
  private int passes;
  private boolean settled;
  private final List<Rule> firing = new ArrayList<>();
  private @Nullable RuleChange lastChange;

  Execution(Schedule schedule, Options<N> options, Mirror[] mirrors, boolean timed) {
    this.schedule = schedule;
    this.options = options;
    this.mirrors = mirrors;
    this.timed = timed;
    rules = new MeteredRule[schedule.rules.size()];
    Arrays.setAll(rules, id -> new MeteredRule(schedule.rules.get(id)));
  }

  N run(N input) {
    validateInput(Objects.requireNonNull(input, "tree"));
    for (Mirror mirror : mirrors) {
      mirror.startRun();
    }
    N tree = input;
    for (Stage stage : schedule.stages) {
      long start = now();
      Kinds fusedKinds = stage.fusedKinds();
      tree = fusedKinds == null ? runPasses(stage, tree) : runFused(stage, fusedKinds, tree);
      if (timed) {
        Duration time = Duration.ofNanos(now() - start);
        batchMetrics.add(new RuleRun.BatchMetrics(stage.batch().name(), passes, settled, time));
      }
    }
    for (Mirror mirror : mirrors) {
      mirror.endRun();
    }
    return tree;
  }

  List<RuleRun.BatchMetrics> batchMetrics() {
    return batchMetrics;
  }

  List<RuleRun.RuleMetrics> ruleMetrics() {
    return Arrays.stream(rules).map(MeteredRule::metrics).toList();
  }

  private N runPasses(Stage stage, N input) {
    Batch batch = stage.batch();
    N tree = input;
    passes = 0;
    do {
      passes++;
      firing.clear();
      N before = tree;
      for (int id : stage.ruleIds()) {
        tree = runRule(batch, id, tree, input);
      }
      // Only several rules can undo one another.
      settled = firing.isEmpty() || (firing.size() > 1 && before.fastEquals(tree));
    } while (!settled && passes < batch.limit());

    if (!settled && batch.strategy() == Strategy.FIXED_POINT) {
      throw RuleException.unsettled(batch, firingRules(), Objects.requireNonNull(lastChange));
    } else if (batch.strategy() == Strategy.ONCE && options.checksIdempotence()) {
      checkIdempotence(batch, tree);
    }
    return tree;
  }

  private N runRule(Batch batch, int id, N before, N batchInput) {
    MeteredRule metered = rules[id];
    long earlierRewrites = metered.rewrites;
    long start = now();
    TreeNode<?> result =
        options.prunes() && metered.rule.isPrunable()
            ? mirrors[id / Cell.MAX_RULES].rewrite(before, metered, id % Cell.MAX_RULES)
            : metered.rewriteUnpruned(before);
    metered.nanos += now() - start;
    metered.passes++;
    if (result == before) {
      return before;
    }
    N after = (N) result;
    long rewrites = metered.rewrites - earlierRewrites;
    if (passes > 1 && exceedsAllowance(rewrites - batch.growthLimit(), batchInput)) {
      throw RuleException.keepsGrowing(batch, metered.rule, passes, rewrites);
    }
    if (!before.structurallyEquals(after)) {
      metered.effectivePasses++;
      trace(noteChange(new RuleChange(batch, passes, metered.rule, before, after)));
    }
    validateChange(batch, List.of(metered.rule), before, after);
    return after;
  }

  private N runFused(Stage stage, Kinds kinds, N before) {
    MeteredRule[] metered = new MeteredRule[stage.ruleIds().length];
    Arrays.setAll(metered, i -> rules[stage.ruleIds()[i]]);
    FusedPass pass = new FusedPass(stage.batch(), kinds, metered, timed, this::trace);
    N after = (N) pass.rewrite(before);
    passes = 1;
    settled = true;
    if (timed || !options.changeChecks().isEmpty()) {
      List<Rule> effective = pass.effectiveRules();
      for (MeteredRule rule : Arrays.stream(metered).distinct().toList()) {
        rule.passes++;
        rule.effectivePasses += effective.contains(rule.rule) ? 1 : 0;
      }
      if (after != before) {
        List<Rule> suspects = effective.isEmpty() ? stage.batch().rules() : effective;
        validateChange(stage.batch(), suspects, before, after);
      }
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
