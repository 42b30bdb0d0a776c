package dev.treenode.samples.benchmarks.search;

import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Tier;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.report.Speedup;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The rows for the search, and their peers. */
public final class SearchRows {
  private static final String SECTION = "Every join order (for each query, not each node)";
  private static final Speedup TO_CALCITE = new Speedup(5, 15);

  private SearchRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    return Stream.of(6, 8, 9).map(SearchRows::treenode).toList();
  }

  private static Row treenode(int tables) {
    Row row = row(tables, "treenode", given -> TreenodeJoins.plan(given).cost());
    row.against(calcite(tables, "calcite.topDown", true), TO_CALCITE);
    return row.against(calcite(tables, "calcite", false).large(), TO_CALCITE)
        .in(SECTION, Tier.FULL)
        .core();
  }

  private static Row calcite(int tables, String subject, boolean topDown) {
    return row(tables, subject, given -> CalciteJoins.cost(CalciteJoins.plan(given, topDown)));
  }

  private static Row row(int tables, String subject, ToDoubleFunction<Statistics> bestCost) {
    return new Row(
        "search", tables + "-tables", subject, () -> new Plans(new Statistics(tables), bestCost));
  }

  /** Plans one query from scratch in each step. The planners must agree on the best cost. */
  private record Plans(Statistics statistics, ToDoubleFunction<Statistics> bestCost)
      implements Workload {
    @Override
    public long step(Consumer<Object> sink) {
      sink.accept(bestCost.applyAsDouble(statistics));
      return 1;
    }

    @Override
    public int fingerprint() {
      return Double.hashCode(bestCost.applyAsDouble(statistics));
    }
  }
}
