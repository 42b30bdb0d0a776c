package dev.treenode.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An executor's batches, with what can be worked out before there is a tree. */
final class Schedule {
  /** A batch, the number of each of its rules and, if it is fused, the kinds for those rules. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read on every pass.
  record Stage(Batch batch, int[] ruleIds, @Nullable Kinds fusedKinds) {}

  final List<Stage> stages = new ArrayList<>();

  /** Each rule once, at the index that is its number. */
  final List<Rule> rules;

  /** A mirror has a bit for each of its rules, so a long list is shared out among several. */
  private final List<Kinds> kindsOfMirrors = new ArrayList<>();

  Schedule(List<Batch> batches) {
    Map<Rule, Integer> ids = new LinkedHashMap<>();
    for (Batch batch : batches) {
      int[] ruleIds =
          batch.rules().stream()
              .mapToInt(rule -> ids.computeIfAbsent(rule, unused -> ids.size()))
              .toArray();
      boolean fused = batch.strategy() == Batch.Strategy.FUSED;
      stages.add(new Stage(batch, ruleIds, fused ? new Kinds(batch.rules()) : null));
    }
    rules = List.copyOf(ids.keySet());
    for (int first = 0; first < rules.size(); first += Cell.MAX_RULES) {
      int end = Math.min(rules.size(), first + Cell.MAX_RULES);
      kindsOfMirrors.add(new Kinds(rules.subList(first, end)));
    }
  }

  Mirror[] newMirrors() {
    Mirror[] mirrors = new Mirror[kindsOfMirrors.size()];
    for (int i = 0; i < mirrors.length; i++) {
      mirrors[i] = new Mirror(kindsOfMirrors.get(i));
    }
    return mirrors;
  }
}
