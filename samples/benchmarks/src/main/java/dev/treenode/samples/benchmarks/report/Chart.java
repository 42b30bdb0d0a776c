package dev.treenode.samples.benchmarks.report;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * An SVG bar chart of the {@link Headline}s, or of all rows if there are none: a column for each
 * JVM, and a group of bars, on a scale of its own, for each operation and input.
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
    Map<String, Map<String, Measurement>> groups = groups(run);
    int letters =
        groups.values().stream()
            .flatMap(bars -> bars.keySet().stream())
            .mapToInt(String::length)
            .max()
            .orElse(0);
    int axis = x + LETTER_WIDTH * (letters + 1);
    int y = MARGIN + LINE / 2;
    text(x, y, "font-size=\"14\" font-weight=\"bold\"", jvm + ": time and bytes per node");
    for (var job : groups.entrySet()) {
      y += LINE + LINE / 2;
      text(x, y, "font-weight=\"bold\"", job.getKey());
      double longest = job.getValue().values().stream().mapToDouble(run::nanos).max().orElseThrow();
      for (var bar : job.getValue().entrySet()) {
        y += LINE;
        text(axis - 6, y, "text-anchor=\"end\"", bar.getKey());
        bar(axis, y, bar.getValue(), run.nanos(bar.getValue()), longest);
      }
    }
    height = Math.max(height, y + MARGIN);
    return axis + BAR_WIDTH + FIGURES_WIDTH;
  }

  /** Returns the bars by their group's title, and then by their label. */
  private static Map<String, Map<String, Measurement>> groups(Run run) {
    Map<String, Map<String, Measurement>> groups = new LinkedHashMap<>();
    for (Headline line : Headline.ALL) {
      line.in(run)
          .ifPresent(
              ratio -> {
                var bars = groups.computeIfAbsent(line.title(), title -> new LinkedHashMap<>());
                bars.put("treenode", ratio.row());
                bars.put(line.peerTitle(), ratio.other());
              });
    }
    if (groups.isEmpty()) {
      for (Measurement row : run.rows()) {
        groups.computeIfAbsent(row.job(), job -> new LinkedHashMap<>()).put(row.subject(), row);
      }
    }
    return groups;
  }

  private void bar(int x, int y, Measurement row, double nanos, double longest) {
    int width = (int) Math.max(1, BAR_WIDTH * nanos / longest);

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
