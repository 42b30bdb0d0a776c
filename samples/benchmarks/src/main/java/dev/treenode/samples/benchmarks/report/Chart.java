package dev.treenode.samples.benchmarks.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An SVG bar chart of the headline rows, or of all rows if there are none: a column for each JVM,
 * and a group of bars, on a scale of its own, for each operation and input.
 */
final class Chart {
  private static final int MARGIN = 16;
  private static final int LINE = 18;
  private static final int LETTER_WIDTH = 7;
  private static final int BAR_WIDTH = 200;
  private static final int FIGURES_WIDTH = 150;

  private final StringBuilder shapes = new StringBuilder();
  private int height = 2 * MARGIN;

  private Chart() {}

  static String of(Map<String, Run> runs) {
    var chart = new Chart();
    int x = MARGIN;
    for (var run : runs.entrySet()) {
      x = chart.column(x, run.getKey(), run.getValue());
    }
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" \
        font-family="sans-serif" font-size="12">
        <rect width="100%%" height="100%%" fill="white"/>
        %s</svg>
        """,
        x,
        chart.height,
        chart.shapes);
  }

  /** Draws one JVM's bars, and returns where the next column starts. */
  private int column(int x, String jvm, Run run) {
    Map<String, List<Measurement>> groups = groups(run);
    int letters =
        groups.values().stream()
            .flatMap(List::stream)
            .mapToInt(row -> row.subject().length())
            .max()
            .orElse(0);
    int axis = x + LETTER_WIDTH * (letters + 1);
    int y = MARGIN + LINE / 2;
    text(x, y, "font-size=\"14\" font-weight=\"bold\"", jvm + ": time and bytes per node");
    for (var job : groups.entrySet()) {
      y += LINE + LINE / 2;
      text(x, y, "font-weight=\"bold\"", job.getKey());
      double longest = job.getValue().stream().mapToDouble(run::nanos).max().orElseThrow();
      for (Measurement row : job.getValue()) {
        y += LINE;
        bar(axis, y, row, run.nanos(row), longest);
      }
    }
    height = Math.max(height, y + MARGIN);
    return axis + BAR_WIDTH + FIGURES_WIDTH;
  }

  private static Map<String, List<Measurement>> groups(Run run) {
    boolean hasHeadline = run.rows().stream().anyMatch(Measurement::isHeadline);
    Map<String, List<Measurement>> groups =
        run.rows().stream()
            .filter(row -> row.isHeadline() || !hasHeadline)
            .flatMap(
                row ->
                    Stream.concat(Stream.of(row), run.ratios(row).stream().map(Run.Ratio::other)))
            .distinct()
            .collect(
                Collectors.groupingBy(Measurement::job, LinkedHashMap::new, Collectors.toList()));
    groups.values().forEach(rows -> rows.sort(Comparator.comparingDouble(run::nanos)));
    return groups;
  }

  private void bar(int x, int y, Measurement row, double nanos, double longest) {
    int width = (int) Math.max(1, BAR_WIDTH * nanos / longest);
    text(x - 6, y, "text-anchor=\"end\"", row.subject());
    shapes.append(
        String.format(
            Locale.ROOT,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"13\" fill=\"%s\"/>",
            x,
            y - 11,
            width,
            row.subject().startsWith("treenode") ? "#1f6feb" : "#afb8c1"));
    text(x + width + 6, y, "", Figures.time(nanos) + Figures.andBytes(row.bytesPerNode()));
  }

  private void text(int x, int y, String attributes, String content) {
    String escaped = content.replace("&", "&amp;").replace("<", "&lt;");
    shapes.append(
        "<text x=\"" + x + "\" y=\"" + y + "\" " + attributes + ">" + escaped + "</text>\n");
  }
}
