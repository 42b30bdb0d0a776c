package dev.treenode.samples.lineage.format;

import static java.util.stream.Collectors.groupingBy;

import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.analysis.Use;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A Graphviz picture: source tables on the left, sinks on the right, arrows between columns. */
public final class DotFormat {
  private static final String HEAD =
      """
      digraph lineage {
        rankdir=LR; ranksep=1.5;
        node [shape=plain, fontname="Helvetica"];
        edge [color="#555555", arrowsize=0.7];
      """;

  /** Ends at a sink's column or, if there is none, at its title. */
  private record Arrow(Use from, Table table, Optional<Column> column) {}

  /** The ports of the tables on one side of the picture. */
  private record Side(Map<Table, String> titles, Map<Column, String> columns) {}

  private final StringBuilder dot = new StringBuilder(HEAD);
  private final List<Arrow> arrows = new ArrayList<>();
  private final Map<Table, Map<Column, String>> sinkCells = new LinkedHashMap<>();

  private DotFormat() {}

  public static String render(Lineage lineage, Details details) {
    DotFormat format = new DotFormat();
    lineage.outputs().forEach(output -> format.addOutput(output, details));
    return format.graph(lineage);
  }

  private void addOutput(Output output, Details details) {
    Map<Column, String> cells = new LinkedHashMap<>();
    sinkCells.put(output.table(), cells);
    for (Target target : output.columnsAndFields()) {
      String formula = details.expressions() ? " = " + target.expression() : "";
      cells.put(target.column(), target.column().name() + formula);
      List<Use> uses = new ArrayList<>();
      target.sources().forEach((column, kind) -> uses.add(new Use(column, kind)));
      uses.addAll(details.indirect() ? target.indirect() : List.of());
      uses.forEach(use -> arrows.add(new Arrow(use, output.table(), Optional.of(target.column()))));
    }
    if (details.indirect()) {
      output
          .indirect()
          .forEach(use -> arrows.add(new Arrow(use, output.table(), Optional.empty())));
    }
  }

  private String graph(Lineage lineage) {
    Side sources = tables("source", "#d6e6f7", sourceCells(lineage));
    Side sinks = tables("sink", "#dcefd6", sinkCells);
    for (Arrow arrow : arrows) {
      Kind kind = arrow.from().kind();
      dot.append(
          "  %s:e -> %s:w%s;\n"
              .formatted(
                  sources.columns().get(arrow.from().column()),
                  arrow
                      .column()
                      .map(sinks.columns()::get)
                      .orElse(sinks.titles().get(arrow.table())),
                  kind.isDirect() ? "" : " [style=dashed, label=\"" + kind.label() + "\"]"));
    }
    return dot.append("}\n").toString();
  }

  /** Each column is followed by those of its fields that an arrow starts at. */
  private Map<Table, Map<Column, String>> sourceCells(Lineage lineage) {
    Map<Column, List<Column>> used =
        arrows.stream().map(arrow -> arrow.from().column()).collect(groupingBy(Column::topLevel));
    Map<Table, Map<Column, String>> tables = new LinkedHashMap<>();
    for (Map.Entry<Table, Set<Column>> table : lineage.inputs().entrySet()) {
      Map<Column, String> cells = new LinkedHashMap<>();
      for (Column column : table.getValue()) {
        cells.put(column, column.name());
        used.getOrDefault(column, List.of()).forEach(field -> cells.put(field, field.name()));
      }
      tables.put(table.getKey(), cells);
    }
    return tables;
  }

  private Side tables(String name, String color, Map<Table, Map<Column, String>> tables) {
    Side side = new Side(new HashMap<>(), new HashMap<>());
    for (Map.Entry<Table, Map<Column, String>> table : tables.entrySet()) {
      String id = name + side.titles().size();
      side.titles().put(table.getKey(), id + ":title");
      dot.append(
          "  "
              + id
              + " [label=<<table border='0' cellborder='1' cellspacing='0' cellpadding='4'>\n");
      String title = "<b>" + escape(table.getKey().qualifiedName()) + "</b>";
      cell("title", "bgcolor='" + color + "'", title);
      for (Map.Entry<Column, String> cell : table.getValue().entrySet()) {
        String port = "c" + side.columns().size();
        side.columns().put(cell.getKey(), id + ":" + port);
        cell(port, "align='left'", escape(cell.getValue()));
      }
      dot.append("  </table>>];\n");
    }
    return side;
  }

  private void cell(String port, String style, String html) {
    dot.append("    <tr><td port='" + port + "' " + style + ">" + html + "</td></tr>\n");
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
