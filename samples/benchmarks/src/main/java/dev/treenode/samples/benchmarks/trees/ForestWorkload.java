package dev.treenode.samples.benchmarks.trees;

import dev.treenode.samples.benchmarks.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** An operation that goes round and round a working set, a few trees at each step. */
final class ForestWorkload<T, A> implements Workload {
  private static final int STEP_NODES = 1_000;
  private static final int FINGERPRINT_NODES = 5_000;

  private final List<T> operands;
  private final List<A> arguments = new ArrayList<>();
  private final int[] sizes;
  private final BiFunction<T, A, ?> call;
  private final ToIntFunction<Object> hash;
  private final Runnable pollution;
  private int next;

  ForestWorkload(
      List<T> operands,
      ToIntFunction<T> size,
      Operation<T, A> operation,
      ToIntFunction<Object> hash,
      Runnable pollution) {
    this.operands = new ArrayList<>(operands);
    Function<T, A> argument = operation.argument().apply(Disguise.NONE);
    operands.forEach(operand -> arguments.add(argument.apply(operand)));
    this.sizes = operands.stream().mapToInt(size).toArray();
    this.call = operation.call();
    this.hash = hash;
    this.pollution = pollution;
  }

  @Override
  public long step(Consumer<Object> sink) {
    long nodes = 0;
    int index = next;
    while (nodes < STEP_NODES) {
      sink.accept(call.apply(operands.get(index), arguments.get(index)));
      nodes += sizes[index];
      index = index + 1 == sizes.length ? 0 : index + 1;
    }
    next = index;
    return nodes;
  }

  @Override
  public int fingerprint() {
    int[] fingerprint = {0};
    next = 0;
    for (long nodes = 0; nodes < FINGERPRINT_NODES; ) {
      nodes += step(result -> fingerprint[0] = 31 * fingerprint[0] + hash.applyAsInt(result));
    }
    return fingerprint[0];
  }

  @Override
  public void pollute() {
    pollution.run();
  }
}
