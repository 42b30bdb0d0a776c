package dev.treenode.samples.benchmarks.real;

import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.trees.Disguise;
import dev.treenode.samples.benchmarks.trees.Operation;
import dev.treenode.samples.benchmarks.trees.Pollution;
import dev.treenode.samples.benchmarks.trees.Sum;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** An operation on every file of a corpus. Files differ too much for a step to take only some. */
public final class CorpusWorkload<T, A> implements Workload {
  /** A file has hundreds of nodes, so it pollutes as much as this many random types' trees need. */
  private static final int POLLUTION_TYPES = 15;

  private final List<T> trees;
  private final List<A> arguments;
  private final BiFunction<T, A, ?> call;
  private final ToIntFunction<Object> hash;
  private final Pollution pollution = new Pollution();
  private final int nodes;

  /**
   * Times an operation on any subject's trees of a corpus.
   *
   * @param hash hashes a result that is neither a sum nor a boolean
   */
  public CorpusWorkload(
      Corpus corpus,
      List<T> trees,
      Operation<T, A> operation,
      List<Consumer<T>> otherPasses,
      ToIntFunction<Object> hash) {
    this.trees = trees;
    this.arguments = trees.stream().map(operation.argument().apply(Disguise.NONE)).toList();
    this.call = operation.call();
    this.hash = hash;
    this.nodes = corpus.nodes();
    var random = new SplittableRandom(1);
    pollution.add(
        POLLUTION_TYPES,
        otherPasses,
        operation,
        List::of,
        () -> trees.get(random.nextInt(trees.size())));
  }

  /** Times an operation on the records of one of the corpus's families. */
  public static <T> Workload of(Corpus corpus, RealModel<T> model, Operation<T, ?> operation) {
    // Only the Java trees have peers, which cannot agree on more than a digest.
    ToIntFunction<Object> hash = corpus == Corpus.JAVA ? JavaDigest::of : Object::hashCode;
    var workload =
        new CorpusWorkload<>(
            corpus,
            corpus.trees(model),
            operation,
            model.otherPasses(),
            result -> hash.applyAsInt(model.describe(result)));
    if (model.usesTreenode()) {
      workload.pollution.addFamiliesBeside(model.getClass());
    }
    return workload;
  }

  @Override
  public long step(Consumer<Object> sink) {
    for (int i = 0; i < trees.size(); i++) {
      sink.accept(call.apply(trees.get(i), arguments.get(i)));
    }
    return nodes;
  }

  @Override
  public int fingerprint() {
    int[] fingerprint = {0};
    step(result -> fingerprint[0] = 31 * fingerprint[0] + hashOf(result));
    return fingerprint[0];
  }

  private int hashOf(Object result) {
    if (result instanceof Sum sum) {
      return Long.hashCode(sum.total());
    }
    return result instanceof Boolean ? result.hashCode() : hash.applyAsInt(result);
  }

  @Override
  public void pollute() {
    pollution.run();
  }
}
