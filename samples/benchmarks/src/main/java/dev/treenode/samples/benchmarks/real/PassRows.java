package dev.treenode.samples.benchmarks.real;

import static dev.treenode.samples.benchmarks.Tier.FULL;

import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Targets;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.families.PlainJavaModel;
import dev.treenode.samples.benchmarks.families.SealedJava;
import dev.treenode.samples.benchmarks.families.SealedJavaModel;
import dev.treenode.samples.benchmarks.families.TreenodePasses;
import dev.treenode.samples.benchmarks.families.VisitedJava;
import dev.treenode.samples.benchmarks.families.VisitedJavaModel;
import dev.treenode.samples.benchmarks.families.VisitedPasses;
import dev.treenode.samples.benchmarks.report.Speedup;
import dev.treenode.samples.benchmarks.trees.Operation;
import dev.treenode.samples.benchmarks.trees.Sum;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Walks, folders and lowerings on the real Java trees, against hand-written visitors. */
public final class PassRows {
  private PassRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    Row oneHook =
        row("foreach", "treenode.sealed.walk", () -> walking(TreenodePasses.ONE_HOOK))
            .against(
                row(
                    "foreach",
                    "visitor",
                    () -> visited(VisitedJavaModel.create().operation("foreach"))),
                Targets.WALK);
    List<Row> rows =
        List.of(
            oneHook,
            row("fiftyHooks", "treenode.sealed.walk", () -> walking(TreenodePasses.FIFTY_HOOKS))
                .against(row("fiftyHooks", "visitor", PassRows::fiftyVisitors))
                .against("one hook", oneHook, Speedup.NONE),
            row(
                    "size",
                    "treenode.sealed.folder",
                    () ->
                        sealed(
                            Operation.with(
                                as -> new TreenodePasses.Size(),
                                (tree, folder) -> folder.fold(tree))))
                .against(
                    row(
                        "size",
                        "visitor",
                        () ->
                            visited(
                                Operation.with(
                                    as -> new VisitedPasses.Size(),
                                    (tree, visitor) -> tree.accept(visitor))))),
            row(
                    "lower",
                    "treenode.sealed.lowering",
                    () ->
                        sealed(
                            Operation.with(
                                as -> new TreenodePasses.Lower(),
                                (tree, lowering) -> lowering.fold(tree))))
                .against(
                    row(
                        "lower",
                        "visitor",
                        () ->
                            visited(
                                Operation.with(
                                    as -> new VisitedPasses.Lower(),
                                    (tree, visitor) -> tree.accept(visitor))))));
    return rows.stream().map(row -> row.in("Whole passes", FULL).core()).toList();
  }

  private static Workload walking(Walk<SealedJava, Sum> walk) {
    Sum sum = new Sum();
    return sealed(Operation.summing(sum, as -> walk, (tree, hooks) -> hooks.on(tree, sum).run()));
  }

  private static Workload fiftyVisitors() {
    Sum sum = new Sum();
    return visited(
        Operation.summing(
            sum,
            as -> VisitedPasses.fiftyVisitors(sum),
            (tree, visitors) -> visitors.forEach(tree::accept)));
  }

  /** A program has several passes of each kind, which share their call sites. */
  private static Workload sealed(Operation<SealedJava, ?> operation) {
    Sum sum = new Sum();
    return workload(
        SealedJavaModel.create(),
        operation,
        List.of(
            tree -> TreenodePasses.ONE_HOOK.on(tree, sum).run(),
            tree -> TreenodePasses.FIFTY_HOOKS.on(tree, sum).run(),
            new TreenodePasses.Size() {}::fold,
            new TreenodePasses.Lower() {}::fold));
  }

  private static Workload visited(Operation<VisitedJava, ?> operation) {
    var size = new VisitedPasses.Size() {};
    var lower = new VisitedPasses.Lower() {};
    return workload(
        VisitedJavaModel.create(),
        operation,
        List.of(tree -> tree.accept(size), tree -> tree.accept(lower)));
  }

  private static <T> Workload workload(
      RealModel<T> model, Operation<T, ?> operation, List<Consumer<T>> morePasses) {
    List<Consumer<T>> passes = new ArrayList<>(model.otherPasses());
    passes.addAll(morePasses);
    return new CorpusWorkload<>(
        Corpus.JAVA,
        Corpus.JAVA.trees(model),
        operation,
        passes,
        result ->
            result instanceof Integer size
                ? size
                : JavaDigest.of(PlainJavaModel.create().describe(result)));
  }

  private static Row row(String operation, String subject, Supplier<Workload> workload) {
    return new Row(operation, Corpus.JAVA.label(), subject, workload).after(Corpus.JAVA::prepare);
  }
}
