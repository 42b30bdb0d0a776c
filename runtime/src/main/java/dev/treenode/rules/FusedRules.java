package dev.treenode.rules;

import dev.treenode.internal.Reads;
import dev.treenode.rules.Schedule.Stage;
import dev.treenode.rules.fusion.FusedPass;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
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
  private final Root input;
  private final OriginScope scope;

  /** By each rule's number in the schedule. It is null unless the run is measured. */
  private final RuleMeter @Nullable [] meters;

  private final @Nullable Consumer<RuleChange> trace;

  /** For each rule, the number of its latest change, counted over all rules from 1. */
  private final long[] latestChanges;

  /** For each rule, the new nodes that it has made. */
  private final long[] growth;

  private long changes;
  private int latestRule;
  private @Nullable Root latestMatch;
  private @Nullable Object latestResult;

  /**
   * The limit on growth. Counting the input takes a traversal, so the input's share is added only
   * once this is exceeded.
   */
  private long allowedGrowth;

  private long inputSize;

  FusedRules(
      Stage stage,
      Root input,
      OriginScope scope,
      RuleMeter @Nullable [] meters,
      @Nullable Consumer<RuleChange> trace) {
    this.stage = stage;
    this.input = input;
    this.scope = scope;
    this.meters = meters;
    this.trace = trace;
    batch = stage.batch();
    latestChanges = new long[batch.rules().size()];
    growth = new long[latestChanges.length];
    allowedGrowth = batch.allowedGrowth(0);
  }

  Root run() {
    Root result;
    try {
      result = normalForm(input);
    } catch (RuntimeException e) {
      throw RuleException.afterRewrite(changes == 0 ? null : rule(latestRule), latestMatch, e);
    }
    if (repeatingRule() >= 0 && isLargerThan(result, allowedGrowth)) {
      countInput();
      if (isLargerThan(result, inputSize + allowedGrowth)) {
        throw RuleException.keepsGrowing(batch, rule(repeatingRule()), allowedGrowth);
      }
    }
    return result;
  }

  /** Returns the rules that changed something. */
  List<Rule> effectiveRules() {
    return rulesWithChangesAfter(0);
  }

  @Override
  protected Object applyFirst(NodeType type, Object node) {
    int[] candidates = stage.candidates().get(type).positions();
    if (candidates.length > 0) {
      scope.moveTo(type, node);
    }
    for (int position : candidates) {
      Rule rule = stage.rules()[position];
      if (!rule.takes(node)) {
        continue;
      }
      Object result =
          meters == null
              ? rule.offer(type, node, null)
              : meters[stage.ids()[position]].offerTimed(type, node);
      if (result != node && isChange(type, node, result)) {
        noteChange(position, new Root(type, node), result);
        return result;
      }
    }
    return node;
  }

  /** Once rules repeat subtrees, a node may have too many paths for a plain comparison. */
  private boolean isChange(NodeType type, Object node, Object result) {
    if (result.getClass() != node.getClass()) {
      return true;
    }
    return repeatingRule() < 0
        ? RuleChange.isChange(type, node, result)
        : RuleChange.differsAnywhere(type, node, result);
  }

  private void noteChange(int position, Root match, Object result) {
    latestChanges[position] = ++changes;
    latestRule = position;
    latestMatch = match;
    latestResult = result;
    if (trace != null && match.type().family().typeOfReplacement(result) != null) {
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
      List<Rule> firing = rulesWithChangesAfter(changes - (batch.limit() + 1L) / 2);
      throw RuleException.unsettled(batch, firing, latestChange());
    } else if (depth >= MAX_REWRITE_DEPTH) {
      throw RuleException.tooDeep(rule(latestRule), Objects.requireNonNull(latestMatch));
    }
  }

  @Override
  protected void checkGrowth(long newNodes, int rule) {
    growth[rule]++;
    if (newNodes > allowedGrowth) {
      countInput();
      if (newNodes > allowedGrowth) {
        int most =
            IntStream.range(0, growth.length).reduce(0, (a, b) -> growth[b] > growth[a] ? b : a);
        throw RuleException.keepsGrowing(batch, rule(most), allowedGrowth);
      }
    }
  }

  private void countInput() {
    inputSize = inputSize == 0 ? Reads.size(input) : inputSize;
    allowedGrowth = batch.allowedGrowth(inputSize);
  }

  private static boolean isLargerThan(Root tree, long size) {
    long[] count = {0};
    return Reads.find(tree, Object.class, node -> ++count[0] > size).isPresent();
  }

  private Rule rule(int position) {
    return stage.rules()[position];
  }

  private RuleChange latestChange() {
    Root match = Objects.requireNonNull(latestMatch).along(input.edges());
    Object result = Objects.requireNonNull(latestResult);
    Root after = new Root(match.type().family().typeOf(result), result, match.edges());
    return new RuleChange(batch, 1, rule(latestRule), match, after);
  }

  private List<Rule> rulesWithChangesAfter(long change) {
    return IntStream.range(0, latestChanges.length)
        .filter(i -> latestChanges[i] > Math.max(0, change))
        .mapToObj(this::rule)
        .distinct()
        .toList();
  }
}
