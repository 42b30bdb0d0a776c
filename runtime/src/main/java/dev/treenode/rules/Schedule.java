package dev.treenode.rules;

import dev.treenode.rules.index.ClassBits;
import dev.treenode.rules.index.IndexPass.Order;
import dev.treenode.spi.PerType;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** An executor's batches, with what can be worked out before there is a tree. */
final class Schedule {
  /**
   * A batch, laid out for its passes.
   *
   * @param ids each rule's number in the schedule
   * @param bits the bit of each rule's class in the index
   * @param candidates the rules to try in a fused batch
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read on every pass.
  record Stage(Batch batch, Rule[] rules, int[] ids, int[] bits, PerType<Candidates> candidates) {}

  /** The positions in a batch of the rules that may take the nodes of one type. */
  @SuppressWarnings("ArrayRecordComponent")
  record Candidates(int[] positions) {}

  /** Each rule once, at the index that is its number. */
  final List<Rule> rules;

  final List<Rule> wholeTreeRules;
  final ClassBits classes;
  final List<Stage> stages;

  Schedule(List<Batch> batches) {
    Map<Rule, Integer> ids = new LinkedHashMap<>();
    batches.forEach(batch -> batch.rules().forEach(rule -> ids.putIfAbsent(rule, ids.size())));
    rules = List.copyOf(ids.keySet());
    wholeTreeRules = rules.stream().filter(rule -> rule.order() == Order.ROOT_ONLY).toList();
    classes = new ClassBits(rules.stream().<Class<?>>map(Rule::type).distinct().toList());
    stages = batches.stream().map(batch -> stage(batch, ids, classes)).toList();
  }

  private static Stage stage(Batch batch, Map<Rule, Integer> ids, ClassBits classes) {
    Rule[] rules = batch.rules().toArray(Rule[]::new);
    return new Stage(
        batch,
        rules,
        Arrays.stream(rules).mapToInt(rule -> ids.getOrDefault(rule, 0)).toArray(),
        Arrays.stream(rules).mapToInt(rule -> classes.bitOf(rule.type())).toArray(),
        new PerType<>(
            type ->
                new Candidates(
                    IntStream.range(0, rules.length)
                        .filter(i -> type.mayBe(rules[i].type()))
                        .toArray())));
  }
}
