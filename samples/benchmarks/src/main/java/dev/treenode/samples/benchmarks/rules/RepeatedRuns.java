package dev.treenode.samples.benchmarks.rules;

import dev.treenode.samples.benchmarks.Workload;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Runs one rule again and again, each time on its last result. The time is for each run. */
final class RepeatedRuns<T> implements Workload {
  private static final int RUNS_PER_STEP = 25;

  private final UnaryOperator<T> optimizer;
  private final ToIntFunction<T> fingerprint;
  private T tree;

  RepeatedRuns(T tree, UnaryOperator<T> optimizer, ToIntFunction<T> fingerprint) {
    this.tree = tree;
    this.optimizer = optimizer;
    this.fingerprint = fingerprint;
  }

  @Override
  public long step(Consumer<Object> sink) {
    for (int i = 0; i < RUNS_PER_STEP; i++) {
      tree = optimizer.apply(tree);
      sink.accept(tree);
    }
    return RUNS_PER_STEP;
  }

  @Override
  public int fingerprint() {
    // An odd number of runs, so a rule that undoes itself still shows.
    step(result -> {});
    return fingerprint.applyAsInt(tree);
  }

  @Override
  public void pollute() {
    RuleRows.pollute();
  }
}
