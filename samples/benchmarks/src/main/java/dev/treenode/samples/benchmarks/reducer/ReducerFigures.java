package dev.treenode.samples.benchmarks.reducer;

import dev.treenode.TreeView;
import dev.treenode.samples.benchmarks.families.SealedJava;
import dev.treenode.samples.benchmarks.families.SealedJavaModel;
import dev.treenode.samples.benchmarks.families.SealedJavaTrees;
import dev.treenode.samples.benchmarks.real.Corpus;
import dev.treenode.testing.RandomTrees;
import dev.treenode.testing.Reducer;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.logging.LogManager;
import java.util.stream.LongStream;

/** Prints the reducer's figures. They are counts from fixed seeds, so no machine changes them. */
public final class ReducerFigures {
  private static final int RUNS = 100;
  private static final int CALCULATOR_SIZE = 50;
  private static final int LARGE_FILE = 10_000;

  private ReducerFigures() {}

  public static void main(String[] args) {
    // jqwik logs a line for each run.
    LogManager.getLogManager().reset();
    List<Trial> jqwik = LongStream.range(0, RUNS).mapToObj(JqwikCalculator::run).toList();
    System.out.println(
        """
        | `calculator`, means of %d runs | Nodes at the start | Runs that end at five | Calls | Calls that meet the assumption |
        |---|--:|--:|--:|--:|"""
            .formatted(RUNS));
    print("jqwik", jqwik);
    print(
        "treenode, from jqwik's first failures",
        jqwik.stream().map(each -> reduce(each.first())).toList());
    print(
        "treenode, from its own random trees",
        LongStream.range(0, RUNS).mapToObj(ReducerFigures::ownRun).toList());

    System.out.println("\n| Java file's nodes | Nodes left | Calls |\n|--:|--:|--:|");
    for (TreeView<SealedJava> file : largeFiles()) {
      Reducer.Result<SealedJava> result =
          Reducer.UNLIMITED.run(file, ReducerFigures::hasCallInLoopInMethod);
      System.out.printf(
          Locale.ROOT,
          "| %,d | %d | %d |%n",
          file.treeSize(),
          SealedJavaTrees.of(result.tree()).treeSize(),
          result.calls());
    }
  }

  private static void print(String tool, List<Trial> trials) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f | %.0f%% | %.1f | %.1f |%n",
        tool,
        mean(trials, each -> (double) each.first().treeSize()),
        mean(trials, each -> each.smallest().treeSize() == 5 ? 100 : 0),
        mean(trials, Trial::calls),
        mean(trials, Trial::coveredCalls));
  }

  private static double mean(List<Trial> trials, ToDoubleFunction<Trial> figure) {
    return trials.stream().mapToDouble(figure).average().orElseThrow();
  }

  static Trial ownRun(long seed) {
    RandomTrees<Calc> failing =
        RandomTrees.of(CalcTrees.family()).filter(tree -> new Trial().fails(tree));
    return reduce(failing.next(new Random(seed), CALCULATOR_SIZE));
  }

  static Trial reduce(Calc failing) {
    Trial trial = new Trial();
    trial.end(Reducer.reduce(failing, trial::fails));
    return trial;
  }

  private static List<TreeView<SealedJava>> largeFiles() {
    return Corpus.JAVA.trees(SealedJavaModel.create()).stream()
        .filter(
            file ->
                SealedJavaTrees.of(file).treeSize() >= LARGE_FILE && hasCallInLoopInMethod(file))
        .map(SealedJavaTrees::of)
        .toList();
  }

  private static boolean hasCallInLoopInMethod(SealedJava tree) {
    return SealedJavaTrees.of(tree).collect(SealedJava.Method.class).stream()
        .flatMap(method -> SealedJavaTrees.of(method).collect(SealedJava.Stmt.class).stream())
        .filter(ReducerFigures::isLoop)
        .anyMatch(loop -> SealedJavaTrees.of(loop).collectFirst(SealedJava.Call.class).isPresent());
  }

  private static boolean isLoop(SealedJava.Stmt statement) {
    return statement instanceof SealedJava.While
        || statement instanceof SealedJava.DoWhile
        || statement instanceof SealedJava.For
        || statement instanceof SealedJava.ForEach;
  }
}
