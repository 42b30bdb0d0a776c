package dev.treenode.samples.lineage;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** One line for each sink column: {@code sink.col <- source.col, source.col}. */
final class TextFormat {
  private TextFormat() {}

  static String render(Lineage lineage) {
    return lineage.sources().entrySet().stream()
        .map(entry -> oneLine(line(entry.getKey(), entry.getValue())) + "\n")
        .collect(joining());
  }

  /** A quoted name may contain a line break. */
  static String oneLine(String text) {
    return text.replace("\r", "\\r").replace("\n", "\\n");
  }

  private static String line(Column target, List<Column> sources) {
    return target.qualifiedName()
        + " <-"
        + sources.stream().map(source -> " " + source.qualifiedName()).collect(joining(","));
  }
}
