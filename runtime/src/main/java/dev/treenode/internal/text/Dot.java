package dev.treenode.internal.text;

import dev.treenode.print.PrintOptions;
import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Root;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A Graphviz graph with one box for each distinct object, however many paths lead to it. */
public final class Dot {
  /** Graphviz refuses strings of 16 KB, and an escape takes up to five bytes. */
  private static final int MAX_LABEL_LENGTH = 1000;

  private static final String HEADER =
      """
      digraph tree {
        ordering=out;
        node [shape=box, style="rounded,filled", fillcolor="#e3edf9", fontname="Helvetica"];
        edge [fontname="Helvetica", fontsize=10];
      """;

  /** {@code foreign} says that the node was first reached through an inner child. */
  private record Box(Root node, boolean foreign) {}

  private final PrintOptions options;
  private final StringBuilder out = new StringBuilder(HEADER);
  private final List<Box> boxes = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> ids = new IdentityHashMap<>();

  private Dot(PrintOptions options) {
    this.options = options;
  }

  public static String of(Root root, PrintOptions options) {
    Dot dot = new Dot(options);
    dot.idOf(root, false);
    for (int id = 0; id < dot.boxes.size(); id++) {
      dot.box(id);
      dot.edges(id);
    }
    return dot.out.append("}\n").toString();
  }

  private int idOf(Root node, boolean foreign) {
    return ids.computeIfAbsent(
        node.node(),
        unseen -> {
          boxes.add(new Box(node, foreign));
          return boxes.size() - 1;
        });
  }

  private void box(int id) {
    Box box = boxes.get(id);
    out.append("  n").append(id);
    attributes(Labels.of(box.node, options), box.foreign ? ", fillcolor=\"#fdf3d9\"" : "");
  }

  private void edges(int id) {
    Box box = boxes.get(id);
    boolean withInner = options.innerChildren() == PrintOptions.InnerChildren.NESTED;
    Map<String, Integer> counts = new HashMap<>();
    for (Child child :
        Child.allOf(box.node.type(), box.node.node(), withInner ? Edges.ALL : Edges.CHILDREN)) {
      boolean inner = child.slot().isInner();
      int target = idOf(new Root(child.type(), child.node()), inner || box.foreign);
      out.append("  n").append(id).append(" -> n").append(target);
      String name = child.path().firstName();
      boolean alone = child.path().toString().equals(name);
      attributes(
          alone ? name : name + " " + (counts.merge(name, 1, Integer::sum) - 1),
          inner ? ", style=dashed" : "");
    }
  }

  private void attributes(String label, String others) {
    out.append(" [label=").append(quoted(label)).append(others).append("];\n");
  }

  /** Returns a label as a string that Graphviz shows as it is, but for its length. */
  public static String quoted(String label) {
    // Graphviz expands both backslash sequences and HTML entities in a quoted label.
    String escaped =
        Text.shorten(label, MAX_LABEL_LENGTH)
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("&", "&amp;");
    return '"' + escaped + '"';
  }
}
