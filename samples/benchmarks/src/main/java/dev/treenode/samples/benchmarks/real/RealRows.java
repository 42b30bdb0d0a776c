package dev.treenode.samples.benchmarks.real;

import static dev.treenode.samples.benchmarks.Tier.FULL;

import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Targets;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.report.Speedup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Which operations are measured on real source, and against what. */
public final class RealRows {
  /** The ways to declare a family for treenode, which the generator's {@code RealFamily} has. */
  private static final List<String> STYLES = List.of("sealed", "plain");

  private static final String COLLECT = "collect.expression";
  private static final String REWRITE = "transformUp.expression";

  private final List<Row> rows = new ArrayList<>();
  private final List<Row> core = new ArrayList<>();
  private final Corpus corpus;
  private final String style;

  private RealRows(Corpus corpus, String style) {
    this.corpus = corpus;
    this.style = style;
  }

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    List<Row> all = new ArrayList<>();
    for (Corpus corpus : Corpus.values()) {
      for (String style : STYLES) {
        var suite = new RealRows(corpus, style);
        switch (corpus) {
          case JAVA -> suite.java();
          case ONE_SORT_JAVA -> suite.oneSortJava();
          case JAVASCRIPT -> suite.javaScript();
        }
        // The form with the supertype is no faster, so the core set leaves it out.
        if (style.equals("plain")) {
          suite.core.forEach(Row::core);
        }
        all.addAll(suite.rows);
      }
    }
    return all;
  }

  /** The peers' parsers make their rows slow to start, so the core set has them on calls alone. */
  private void java() {
    core.add(
        add(COLLECT, "", Targets.FILTERED).against(javac(COLLECT)).against(javaParser(COLLECT)));
    core.add(add(REWRITE, ".class", Targets.FILTERED).against(javaParser(REWRITE)));
    core.add(add("collect.statement", "", Targets.FILTERED));
    core.add(add("transformUp.statement", ".class", Targets.FILTERED));
    core.add(add(REWRITE, "", Targets.EVERY_NODE));
    core.add(add(REWRITE, ".rewriter", Targets.HOOKS));
    core.add(add("foreach", "", Targets.EVERY_NODE).against(javac("foreach")));
    core.add(add("foreach", ".scanner", Targets.HOOKS).against(javac("foreach")));
    core.addAll(comparisons());
  }

  private void oneSortJava() {
    core.add(add(COLLECT, "", Speedup.NONE));
    core.add(add(REWRITE, ".class", Speedup.NONE));
  }

  private void javaScript() {
    core.add(add(COLLECT, "", Targets.FILTERED));
    core.add(add(REWRITE, ".class", Targets.FILTERED));
    add("collect.statement", "", Targets.FILTERED);
    add("transformUp.statement", ".class", Targets.FILTERED);
    add(REWRITE, "", Targets.EVERY_NODE);
    add(REWRITE, ".rewriter", Targets.HOOKS);
    add("foreach", "", Targets.EVERY_NODE);
    add("foreach", ".scanner", Targets.HOOKS);
    comparisons();
  }

  private List<Row> comparisons() {
    return List.of("structuralHash", "structurallyEquals").stream()
        .map(operation -> add(operation, "").against(visited(operation, "records")))
        .toList();
  }

  private Row add(String operation, String way, Speedup toVisitor) {
    return add(operation, way).against(visited(operation, "visitor"), toVisitor);
  }

  private Row add(String operation, String way) {
    Row row =
        row(
            operation,
            "treenode." + style + way,
            () -> workload(corpus.model(style), operation + way));
    rows.add(row.in("Real source", FULL));
    return row;
  }

  private Row visited(String operation, String subject) {
    return row(operation, subject, () -> workload(corpus.model("visited"), operation));
  }

  private Row javac(String operation) {
    return row(operation, "javac", () -> JavacTrees.workload(operation)).large();
  }

  private Row javaParser(String operation) {
    return row(operation, "javaparser", () -> JavaParserTrees.workload(operation)).large();
  }

  private Row row(String operation, String subject, Supplier<Workload> workload) {
    return new Row(operation, corpus.label(), subject, workload).after(corpus::prepare);
  }

  private <T> Workload workload(RealModel<T> model, String operation) {
    return CorpusWorkload.of(corpus, model, model.operation(operation));
  }
}
