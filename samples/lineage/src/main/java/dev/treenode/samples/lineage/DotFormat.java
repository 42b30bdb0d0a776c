package dev.treenode.samples.lineage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A Graphviz picture: source tables on the left, sinks on the right, arrows between columns. */
final class DotFormat {
  private final StringBuilder dot = new StringBuilder();

  private DotFormat() {}

  static String render(Lineage lineage) {
    return new DotFormat().graph(lineage);
  }

  private String graph(Lineage lineage) {
    dot.append(
        """
        digraph lineage {
          rankdir=LR; ranksep=1.5;
          node [shape=plain, fontname="Helvetica"];
          edge [color="#555555", arrowsize=0.7];
        """);
    Map<Column, String> tails = tables("source", "#d6e6f7", lineage.sourceColumns());
    Map<Column, String> heads = tables("sink", "#dcefd6", lineage.sources().keySet());
    lineage
        .sources()
        .forEach(
            (target, sources) -> {
              for (Column source : sources) {
                dot.append("  %s:e -> %s:w;\n".formatted(tails.get(source), heads.get(target)));
              }
            });
    return dot.append("}\n").toString();
  }

  /** Draws the tables that have these columns, and returns each column's port. */
  private Map<Column, String> tables(String side, String color, Collection<Column> columns) {
    Map<Column, String> ports = new HashMap<>();
    Map<Table, List<Column>> tables =
        columns.stream().collect(groupingBy(Column::table, LinkedHashMap::new, toList()));
    int tableCount = 0;
    for (Map.Entry<Table, List<Column>> table : tables.entrySet()) {
      String id = side + tableCount++;
      dot.append(
          "  "
              + id
              + " [label=<<table border='0' cellborder='1' cellspacing='0' cellpadding='4'>\n");
      dot.append(
          "    <tr><td bgcolor='"
              + color
              + "'><b>"
              + escape(table.getKey().qualifiedName())
              + "</b></td></tr>\n");
      for (Column column : table.getValue()) {
        String port = "c" + ports.size();
        ports.put(column, id + ":" + port);
        dot.append(
            "    <tr><td port='"
                + port
                + "' align='left'>"
                + escape(column.name())
                + "</td></tr>\n");
      }
      dot.append("  </table>>];\n");
    }
    return ports;
  }

  /** Graphviz reads a label as XML, and then expands escapes such as {@code \N} in its text. */
  private static String escape(String name) {
    return TextFormat.oneLine(name)
        .replaceAll("[\\p{Cntrl}\\x{FFFE}\\x{FFFF}]", "\uFFFD")
        .replace("\\", "\\\\")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("]", "&#93;");
  }
}
