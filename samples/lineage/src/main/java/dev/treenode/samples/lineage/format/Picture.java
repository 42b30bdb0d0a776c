package dev.treenode.samples.lineage.format;

import dev.treenode.samples.lineage.model.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Writes Graphviz text: boxes with a row for each column, and arrows between the rows. */
final class Picture {
  static final String READ = "#d6e6f7";
  static final String WRITTEN = "#dcefd6";

  private static final String HEAD =
      """
      digraph lineage {
        rankdir=LR; ranksep=1.5;
        node [shape=plain, fontname="Helvetica"];
        edge [color="#555555", arrowsize=0.7];
      """;

  /** A row of a box. Its colour is empty for a plain one. */
  record Cell(String text, String color) {
    Cell(String text) {
      this(text, "");
    }
  }

  /** Boxes whose rows are found by a key. The same key may be in another group too. */
  final class Group {
    private final String name;
    private final Map<Object, String> ports = new HashMap<>();
    private int boxes;
    private int rows;

    Group(String name) {
      this.name = name;
    }

    /** {@code key} stands for the title, below which there may be a note. */
    void box(Object key, Cell title, String note, Map<?, Cell> cells) {
      String id = name + boxes++;
      ports.put(key, id + ":title");
      dot.append("  " + id)
          .append(" [label=<<table border='0' cellborder='1' cellspacing='0' cellpadding='4'>\n");
      String below = note.isEmpty() ? "" : "<br/><i>" + escape(note) + "</i>";
      row("title", "", title.color(), "<b>" + escape(title.text()) + "</b>" + below);
      cells.forEach(
          (column, cell) -> {
            String port = "c" + rows++;
            ports.put(column, id + ":" + port);
            row(port, " align='left'", cell.color(), escape(cell.text()));
          });
      dot.append("  </table>>];\n");
    }

    String port(Object key) {
      return Objects.requireNonNull(ports.get(key));
    }
  }

  private final StringBuilder dot = new StringBuilder(HEAD);

  Group group(String name) {
    return new Group(name);
  }

  void arrow(String from, String to, Kind kind) {
    String style = kind.isDirect() ? "" : " [style=dashed, label=\"" + kind.label() + "\"]";
    dot.append("  " + from + ":e -> " + to + ":w" + style + ";\n");
  }

  String render() {
    return dot + "}\n";
  }

  private void row(String port, String align, String color, String html) {
    String fill = color.isEmpty() ? "" : " bgcolor='" + color + "'";
    dot.append("    <tr><td port='" + port + "'" + align + fill + ">" + html + "</td></tr>\n");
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
