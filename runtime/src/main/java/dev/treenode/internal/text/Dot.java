package dev.treenode.internal.text;

import dev.treenode.TreeNode;
import dev.treenode.internal.Slots;
import dev.treenode.print.PrintOptions;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Shape;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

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
  private record Box(TreeNode<?> node, boolean foreign) {}

  private final PrintOptions options;
  private final StringBuilder out = new StringBuilder(HEADER);
  private final List<Box> boxes = new ArrayList<>();
  private final IdentityHashMap<TreeNode<?>, Integer> ids = new IdentityHashMap<>();

  private Dot(PrintOptions options) {
    this.options = options;
  }

  public static String of(TreeNode<?> root, PrintOptions options) {
    Dot dot = new Dot(options);
    dot.idOf(root, false);
    for (int id = 0; id < dot.boxes.size(); id++) {
      dot.box(id);
      dot.edges(id);
    }
    return dot.out.append("}\n").toString();
  }

  private int idOf(TreeNode<?> node, boolean foreign) {
    return ids.computeIfAbsent(
        node,
        unseen -> {
          boxes.add(new Box(unseen, foreign));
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
    NodeType type = box.node.treeNodeType();
    int[] counts = new int[type.componentCount()];
    Slots.map(
        box.node,
        (child, inner, component) -> {
          if (!inner || options.innerChildren() == PrintOptions.InnerChildren.NESTED) {
            Shape shape = type.shape(component);
            boolean alone =
                (shape instanceof Shape.OptionalOf ? shape.element() : shape) instanceof Shape.Node;
            out.append("  n").append(id).append(" -> n").append(idOf(child, inner || box.foreign));
            attributes(
                type.name(component) + (alone ? "" : " " + counts[component]++),
                inner ? ", style=dashed" : "");
          }
          return child;
        });
  }

  private void attributes(String label, String others) {
    // Graphviz expands both backslash sequences and HTML entities in a quoted label.
    String escaped =
        Text.shorten(label, MAX_LABEL_LENGTH)
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("&", "&amp;");
    out.append(" [label=\"").append(escaped).append('"').append(others).append("];\n");
  }
}
