package dev.treenode.rules;

import dev.treenode.rules.Schedule.Stage;
import dev.treenode.rules.fusion.FusedPass;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the rule that fires on a node during one run of a fused batch. It remembers which have
 * fired, so that a failure can name them.
 */
final class FusedRules extends FusedPass {
  private final Stage stage;
  private final Batch batch;
  private final RuleCalls calls;

  /** By each rule's number in the schedule. It is null unless the run is measured. */
  private final RuleMeter @Nullable [] meters;

  private final @Nullable Consumer<RuleChange> trace;

  /** For each rule, the number of its latest change, counted over all rules from 1. */
  private final long[] latestChanges;

  /** For each rule, the new nodes that it has made. */
  private final long[] made;

  private long changes;
  private int latestRule;
  private @Nullable Root latestMatch;
  private @Nullable Object latestResult;

  /** The tree, once it is settled. */
  Root result;

  private FusedRules(
      Stage stage,
      Root input,
      RuleCalls calls,
      RuleMeter @Nullable [] meters,
      @Nullable Consumer<RuleChange> trace,
      boolean remembers) {
    super(remembers);
    this.stage = stage;
    this.calls = calls;
    this.meters = meters;
    this.trace = trace;
    batch = stage.batch();
    latestChanges = new long[stage.rules().length];
    made = new long[latestChanges.length];
    result = input;
    calls.startPass(rule(0), /* watchesSharing= */ !remembers);
  }

  /** Runs a batch. One that is measured or traced cannot start again, so it remembers at once. */
  static FusedRules run(
      Stage stage,
      Root input,
      RuleCalls calls,
      RuleMeter @Nullable [] meters,
      @Nullable Consumer<RuleChange> trace) {
    try {
      return new FusedRules(stage, input, calls, meters, trace, meters != null || trace != null)
          .settle();
    } catch (RuleCalls.SharingFound found) {
      return new FusedRules(stage, input, calls, meters, trace, /* remembers= */ true).settle();
    }
  }

  private FusedRules settle() {
    try {
      result = result.with(run(result));
    } catch (RuntimeException e) {
      calls.rule = rule(latestRule);
      throw calls.refused(null, e);
    }
    if (repeatingRule() >= 0) {
      calls.growth.loseCount();
      calls.growth.check(rule(repeatingRule()), result);
    }
    return this;
  }

  /** Returns the rules that changed something. */
  List<Rule<?>> effectiveRules() {
    return rulesWithChangesAfter(0);
  }

  @Override
  protected Object applyFirst(NodeType type, Object node, boolean isOfInput) {
    for (int position : stage.candidates().get(type).positions()) {
      Rule<?> rule = rule(position);
      if (!rule.takes(node)) {
        continue;
      }
      calls.checkNotStopped(rule);
      calls.origins.moveTo(type, node);
      long start = meters == null ? 0 : System.nanoTime();
      Object next = rule.offer(type, node, null);
      boolean changed = next.getClass() != node.getClass() || RuleChange.isChange(type, node, next);
      if (meters != null) {
        RuleMeter meter = meters[stage.ids()[position]];
        meter.nanos += System.nanoTime() - start;
        meter.calls++;
        meter.rewrites += changed ? 1 : 0;
      }
      if (changed) {
        calls.noteRewrite(type, node, isOfInput);
        noteChange(position, new Root(type, node), next);
        return next;
      }
    }
    return node;
  }

  private void noteChange(int position, Root match, Object next) {
    latestChanges[position] = ++changes;
    latestRule = position;
    latestMatch = match;
    latestResult = next;
    if (trace != null && match.type().family().typeOfReplacement(next) != null) {
      trace.accept(latestChange());
    }
  }

  @Override
  protected int latestRule() {
    return latestRule;
  }

  @Override
  protected void checkPlace(int rewrites, int depth, @Nullable Root rebuilt) {
    if (rewrites > batch.limit() && rebuilt != null) {
      throw RuleException.undone(rule(latestRule), rebuilt);
    } else if (rewrites > batch.limit()) {
      List<Rule<?>> firing = rulesWithChangesAfter(changes - (batch.limit() + 1L) / 2);
      throw RuleException.unsettled(batch, firing, latestChange());
    } else if (depth >= MAX_REWRITE_DEPTH) {
      throw RuleException.tooDeep(rule(latestRule), Objects.requireNonNull(latestMatch));
    }
  }

  @Override
  protected void checkGrowth(long newNodes, int rule) {
    made[rule]++;
    if (calls.growth.isExceededBy(newNodes)) {
      int most = IntStream.range(0, made.length).reduce(0, (a, b) -> made[b] > made[a] ? b : a);
      throw calls.growth.exceeded(rule(most));
    }
  }

  private Rule<?> rule(int position) {
    return stage.rules()[position];
  }

  private RuleChange latestChange() {
    Root match = Objects.requireNonNull(latestMatch);
    Object next = Objects.requireNonNull(latestResult);
    return new RuleChange(
        batch, 1, rule(latestRule), match, new Root(match.type().family().typeOf(next), next));
  }

  private List<Rule<?>> rulesWithChangesAfter(long change) {
    return IntStream.range(0, latestChanges.length)
        .filter(i -> latestChanges[i] > Math.max(0, change))
        .<Rule<?>>mapToObj(this::rule)
        .distinct()
        .toList();
  }
}
