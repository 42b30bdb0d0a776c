package dev.treenode.samples.benchmarks.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The times of compilations, and their comparison with the targets. */
final class Timings {
  static final int SMALL = 100;
  static final int LARGE = 1000;
  static final List<Integer> SIZES = List.of(SMALL, LARGE);

  private static final double MOST_GROWTH = 12;
  private static final double MOST_SHARE = 0.5;

  private final Map<Compilation, List<Double>> seconds = new HashMap<>();

  void add(Compilation compilation, double time) {
    seconds.computeIfAbsent(compilation, unused -> new ArrayList<>()).add(time);
  }

  /** Returns a Markdown table of the medians. */
  String table() {
    StringBuilder table =
        new StringBuilder(
            """
            | Form | Records | No processor | treenode | record-builder \
            | Time added, against record-builder's | Time, against 100 records |
            |---|--:|--:|--:|--:|--:|--:|
            """);
    for (Form form : Form.values()) {
      SIZES.forEach(records -> table.append(row(form, records)));
    }
    return table.toString();
  }

  private String row(Form form, int records) {
    double none = median(form, records, Tool.NONE);
    double ours = median(form, records, Tool.TREENODE);
    double peer = median(form, records, Tool.RECORD_BUILDER);
    return String.format(
        Locale.ROOT,
        "| %s | %,d | %.2f s | %.2f s | %.2f s | %s | %s |\n",
        form.label,
        records,
        none,
        ours,
        peer,
        judged((ours - none) / (peer - none), MOST_SHARE),
        records == SMALL ? "" : judged(ours / median(form, SMALL, Tool.TREENODE), MOST_GROWTH));
  }

  private static String judged(double ratio, double most) {
    String figure = String.format(Locale.ROOT, "%.2fx", ratio);
    return ratio <= most ? figure : figure + " (misses " + most + "x)";
  }

  private double median(Form form, int records, Tool tool) {
    List<Double> sorted =
        seconds.getOrDefault(new Compilation(form, records, tool), List.of()).stream()
            .sorted()
            .toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
