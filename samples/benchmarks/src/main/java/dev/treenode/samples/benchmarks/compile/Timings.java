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

  private static final double MUST = 1;
  private static final double GOAL = 0.5;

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
      for (int records : SIZES) {
        if (seconds.containsKey(new Compilation(form, records, Tool.TREENODE))) {
          table.append(row(form, records));
        }
      }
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
        judged((ours - none) / (peer - none)),
        records == SMALL ? "" : figure(ours / median(form, SMALL, Tool.TREENODE)));
  }

  private static String judged(double share) {
    if (share > MUST) {
      return "**" + figure(share) + "** (must be " + MUST + "x or less)";
    }
    return share > GOAL ? figure(share) + " (the goal is " + GOAL + "x)" : figure(share);
  }

  private static String figure(double ratio) {
    return String.format(Locale.ROOT, "%.2fx", ratio);
  }

  private double median(Form form, int records, Tool tool) {
    List<Double> sorted =
        seconds.getOrDefault(new Compilation(form, records, tool), List.of()).stream()
            .sorted()
            .toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
