package dev.treenode.samples.benchmarks.rules;

import dev.treenode.samples.benchmarks.Workload;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Optimises each tree of a forest in turn. Nothing is kept from one run to the next. */
final class ForestRuns<R> implements Workload {
  private static final int NODES_PER_STEP = 2_000;

  private final List<Term> forest;
  private final long[] sizes;
  private final Function<Term, R> optimizer;
  private final ToIntFunction<R> fingerprint;
  private int next;

  ForestRuns(List<Term> forest, Function<Term, R> optimizer, ToIntFunction<R> fingerprint) {
    this.forest = forest;
    this.sizes = forest.stream().mapToLong(Term::treeSize).toArray();
    this.optimizer = optimizer;
    this.fingerprint = fingerprint;
  }

  @Override
  public long step(Consumer<Object> sink) {
    long nodes = 0;
    while (nodes < NODES_PER_STEP) {
      sink.accept(optimizer.apply(forest.get(next)));
      nodes += sizes[next];
      next = (next + 1) % sizes.length;
    }
    return nodes;
  }

  @Override
  public int fingerprint() {
    return forest.stream().map(optimizer).mapToInt(fingerprint).reduce(0, (a, b) -> 31 * a + b);
  }

  @Override
  public void pollute() {
    RuleRows.pollute();
  }
}
