package dev.treenode.rules;

import dev.treenode.rules.index.ClassBits;
import dev.treenode.spi.Family;
import dev.treenode.spi.PerType;
import dev.treenode.spi.Root;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
  record Stage(
      Batch batch, Rule<?>[] rules, int[] ids, int[] bits, PerType<Candidates> candidates) {}

  /** The positions in a batch of the rules that may take the nodes of one type. */
  @SuppressWarnings("ArrayRecordComponent")
  record Candidates(int[] positions) {}

  /** Each rule once, at the index that is its number. A pure copy counts as its original. */
  final List<Rule<?>> rules;

  final ClassBits classes;
  final List<Stage> stages;

  /** About how many passes of single rules a run has. */
  final int likelyPasses;

  /** The latest family that every rule was found to apply to. Threads may race to set it. */
  private @Nullable Family checked;

  Schedule(List<Batch> batches) {
    Map<Rule<?>, Rule<?>> firsts = new LinkedHashMap<>();
    batches.forEach(
        batch -> batch.rules().forEach(rule -> firsts.putIfAbsent(rule.original(), rule)));
    rules = List.copyOf(firsts.values());
    Map<Rule<?>, Integer> ids = new HashMap<>();
    rules.forEach(rule -> ids.put(rule.original(), ids.size()));
    classes = new ClassBits(rules.stream().<Class<?>>map(Rule::type).distinct().toList());
    stages = batches.stream().map(batch -> stage(batch, ids, classes)).toList();
    likelyPasses = batches.stream().mapToInt(Batch::likelyPasses).sum();
  }

  private static Stage stage(Batch batch, Map<Rule<?>, Integer> ids, ClassBits classes) {
    Rule<?>[] rules = batch.rules().toArray(Rule<?>[]::new);
    return new Stage(
        batch,
        rules,
        Arrays.stream(rules).mapToInt(rule -> ids.getOrDefault(rule.original(), 0)).toArray(),
        Arrays.stream(rules).mapToInt(rule -> classes.bitOf(rule.type())).toArray(),
        new PerType<>(
            type ->
                new Candidates(
                    IntStream.range(0, rules.length)
                        .filter(i -> ClassBits.mayBe(type, rules[i].type()))
                        .toArray())));
  }

  /** Fails if some rule could never be offered a node of a tree's family. */
  void checkAlive(Root tree) {
    if (tree.type().family() != checked) {
      rules.forEach(rule -> rule.selectionIn(tree));
      checked = tree.type().family();
    }
  }
}
