package dev.treenode.samples.benchmarks.report;

import dev.treenode.samples.benchmarks.report.Run.Ratio;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A run as Markdown: a table for each section, and then every target, worst first. */
final class Tables {
  static final String LEGEND =
      """
      Times and bytes are for each node. A ratio says how many times as fast the row is as the
      column, whose own time and bytes follow; **bold** is a missed target. `~` marks a time whose
      iterations were over 20% apart, or during which the JIT compiler was busy.
      """;

  private final Run run;
  private final StringBuilder text = new StringBuilder();

  private Tables(Run run) {
    this.run = run;
  }

  static String of(String jvm, Run run) {
    var tables = new Tables(run);
    tables.text.append("\n## ").append(jvm).append('\n');
    tables.sections();
    tables.ranking();
    return tables.text.toString();
  }

  private void sections() {
    Set<String> inColumns =
        allRatios().stream().map(ratio -> ratio.other().name()).collect(Collectors.toSet());
    run.rows().stream()
        .filter(row -> !row.section().isEmpty() || !inColumns.contains(row.name()))
        .collect(
            Collectors.groupingBy(Measurement::section, LinkedHashMap::new, Collectors.toList()))
        .forEach((title, rows) -> section(title.isEmpty() ? "Baselines" : title, rows));
  }

  private void section(String title, List<Measurement> rows) {
    List<String> peers =
        rows.stream()
            .flatMap(row -> run.ratios(row).stream())
            .map(ratio -> ratio.target().heading())
            .distinct()
            .toList();
    List<String> headings = new ArrayList<>(List.of("Row", "Time", "Bytes"));
    headings.addAll(peers);
    start(title, headings);
    for (Measurement row : rows) {
      List<String> cells =
          new ArrayList<>(List.of(row.name(), time(row), Figures.number(row.bytesPerNode())));
      cells.addAll(Collections.nCopies(peers.size(), ""));
      for (Ratio ratio : run.ratios(row)) {
        Measurement other = ratio.other();
        cells.set(
            headings.indexOf(ratio.target().heading()),
            "%s (%s%s)"
                .formatted(speedup(ratio), time(other), Figures.andBytes(other.bytesPerNode())));
      }
      line(cells);
    }
  }

  private void ranking() {
    List<Ratio> ranked =
        allRatios().stream()
            .filter(ratio -> !ratio.target().speedup().equals(Speedup.NONE))
            .sorted(Comparator.comparingDouble(Ratio::share))
            .toList();
    if (ranked.isEmpty()) {
      return;
    }
    long missed = ranked.stream().filter(Tables::isMissed).count();
    start(
        "Targets, by gap: " + missed + " of " + ranked.size() + " missed",
        List.of("Row", "Against", "Ratio", "Must", "Goal", "Goal met"));
    for (Ratio ratio : ranked) {
      line(
          List.of(
              ratio.row().name(),
              ratio.target().heading(),
              speedup(ratio),
              Figures.ratio(ratio.target().speedup().must()),
              Figures.ratio(ratio.target().speedup().goal()),
              ratio.speedup() >= ratio.target().speedup().goal() ? "yes" : "no"));
    }
  }

  private List<Ratio> allRatios() {
    return run.rows().stream().flatMap(row -> run.ratios(row).stream()).toList();
  }

  private String time(Measurement row) {
    return (row.isUnsteady() ? "~" : "") + Figures.time(run.nanos(row));
  }

  private static String speedup(Ratio ratio) {
    String figure = Figures.ratio(ratio.speedup());
    return isMissed(ratio) ? "**" + figure + "**" : figure;
  }

  private static boolean isMissed(Ratio ratio) {
    return ratio.speedup() < ratio.target().speedup().must();
  }

  private void start(String title, List<String> headings) {
    text.append("\n### ").append(title).append("\n\n");
    line(headings);
    text.append("|---").append("|--:".repeat(headings.size() - 1)).append("|\n");
  }

  private void line(List<String> cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }
}
