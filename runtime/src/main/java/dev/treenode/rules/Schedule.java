package dev.treenode.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An executor's batches, with what can be worked out before there is a tree. */
final class Schedule {
  /** A batch, and the number of each of its rules. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read on every pass.
  record Stage(Batch batch, int[] ruleIds) {}

  final List<Stage> stages = new ArrayList<>();

  /** Each rule once, at the index that is its number. */
  final List<Rule> rules;

  Schedule(List<Batch> batches) {
    Map<Rule, Integer> ids = new LinkedHashMap<>();
    for (Batch batch : batches) {
      int[] ruleIds =
          batch.rules().stream()
              .mapToInt(rule -> ids.computeIfAbsent(rule, unused -> ids.size()))
              .toArray();
      stages.add(new Stage(batch, ruleIds));
    }
    rules = List.copyOf(ids.keySet());
  }
}
