package dev.treenode.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An executor's batches, with what can be worked out before there is a tree. */
final class Schedule {
  /** A batch, the number of each of its rules and, if it is fused, the kinds for those rules. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read on every pass.
  record Stage(Batch batch, int[] ruleIds, @Nullable Kinds fusedKinds) {}

  /** Which of a mirror's worklists a rule reads, and with which of its cursors. */
  record Seat(int worklist, int cursor) {}

  final List<Stage> stages = new ArrayList<>();

  /** Each rule once, at the index that is its number. */
  final List<Rule> rules;

  /** By a rule's number; null for one that is never pruned. */
  final @Nullable Seat[] seats;

  /** The kinds for the first rule of each worklist. */
  final Kinds kinds;

  private final int[] cursorCounts;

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

    List<Rule> pruned =
        stages.stream()
            .filter(stage -> stage.fusedKinds() == null)
            .flatMap(stage -> stage.batch().rules().stream())
            .filter(Rule::isPrunable)
            .distinct()
            .toList();
    Map<Class<?>, List<Rule>> byType =
        pruned.stream()
            .collect(Collectors.groupingBy(Rule::type, LinkedHashMap::new, Collectors.toList()));
    List<List<Rule>> groups = List.copyOf(byType.values());
    kinds = new Kinds(groups.stream().map(group -> group.get(0)).toList());
    cursorCounts = groups.stream().mapToInt(List::size).toArray();
    seats = new Seat[rules.size()];
    for (int worklist = 0; worklist < groups.size(); worklist++) {
      for (int cursor = 0; cursor < cursorCounts[worklist]; cursor++) {
        seats[rules.indexOf(groups.get(worklist).get(cursor))] = new Seat(worklist, cursor);
      }
    }
  }

  Worklist[] newWorklists() {
    Worklist[] worklists = new Worklist[cursorCounts.length];
    for (int i = 0; i < worklists.length; i++) {
      worklists[i] = new Worklist(cursorCounts[i]);
    }
    return worklists;
  }
}
