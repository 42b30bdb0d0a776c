package dev.treenode.internal.text;

import dev.treenode.print.PrintOptions;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Root;
import dev.treenode.spi.SequenceShape;
import dev.treenode.spi.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a {@link Difference} for people to read: a headline, and the two drawings around it merged
 * into one.
 */
public final class DiffView {
  private static final int MAX_WIDTH = 160;
  private static final int MAX_VALUE_WIDTH = 80;
  private static final int MAX_LINES = 40;
  private static final int MAX_ANCESTORS = 8;

  /** More lines are aligned than shown, so that the cut does not look like a change. */
  private static final int ALIGNED_LINES = 5 * MAX_LINES;

  private static final PrintOptions OPTIONS =
      PrintOptions.DEFAULT.withSlotNames(PrintOptions.SlotNames.WHERE_NEEDED);

  /** {@code slot} lacks a last position, which changes when an earlier element comes or goes. */
  private record Line(Object node, String prefix, String slot, String slotLabel, String label) {
    /** The strokes are left out, since they change when a sibling comes or goes. */
    boolean looksLike(Line other) {
      return prefix.length() == other.prefix.length()
          && label.equals(other.label)
          && (slot.equals(other.slot) || (slotLabel.isEmpty() && other.slotLabel.isEmpty()));
    }
  }

  private DiffView() {}

  public static String of(Difference difference) {
    List<Difference.Nodes> enclosing = difference.enclosingNodes(MAX_ANCESTORS + 2);
    Difference.Nodes changed = enclosing.get(0);
    int top = 0;
    while (top < Math.min(MAX_ANCESTORS, enclosing.size() - 1)
        && showsEarly(enclosing.get(top + 1), changed)) {
      top++;
    }
    List<String> view = new ArrayList<>(List.of(headline(difference)));
    if (top < enclosing.size() - 1) {
      view.add("  " + Text.ELLIPSIS);
    }
    List<String> merged =
        merge(
            lines(enclosing.get(top).before(), ALIGNED_LINES),
            lines(enclosing.get(top).after(), ALIGNED_LINES),
            changed);
    view.addAll(merged);
    return String.join("\n", view);
  }

  /** Both trees are checked, since a shared node may also stand where nothing changed. */
  private static boolean showsEarly(Difference.Nodes ancestors, Difference.Nodes changed) {
    List<Line> before = lines(ancestors.before(), MAX_LINES / 2);
    List<Line> after = lines(ancestors.after(), MAX_LINES / 2);
    return IntStream.range(0, Math.min(before.size(), after.size()))
        .anyMatch(i -> areThe(changed, before.get(i), after.get(i)));
  }

  private static boolean areThe(Difference.Nodes nodes, Line before, Line after) {
    return before.node == nodes.before().node() && after.node == nodes.after().node();
  }

  private static String headline(Difference difference) {
    String before = describe(difference.beforeShape, difference.before);
    String after = describe(difference.afterShape, difference.after);
    if (before.equals(after) && difference.before != null && difference.after != null) {
      before += " (" + difference.before.getClass().getName() + ")";
      after += " (" + difference.after.getClass().getName() + ")";
    }
    // Long values are shown from shortly before the point where they part.
    int common = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    int skipped = common < MAX_VALUE_WIDTH ? 0 : common - MAX_VALUE_WIDTH / 4;
    String path = Text.oneLine(difference.path.describe());
    return "First difference at "
        + (path.isEmpty() ? "the root" : from(path, path.length() - MAX_WIDTH))
        + ": "
        + Text.shorten(from(before, skipped), MAX_VALUE_WIDTH)
        + " became "
        + Text.shorten(from(after, skipped), MAX_VALUE_WIDTH);
  }

  private static String from(String text, int start) {
    return start <= 0 ? text : Text.ELLIPSIS + text.substring(Text.boundary(text, start));
  }

  private static String describe(Shape declared, @Nullable Object value) {
    Root node = Difference.asNode(declared, value);
    Shape shape = value == null ? declared : declared.of(value);
    if (node != null) {
      return Labels.of(node, PrintOptions.DEFAULT);
    } else if (value instanceof String text) {
      return Text.quote(text, new StringBuilder()).toString();
    } else if (value instanceof Optional<?> optional
        && Difference.asNode(shape.partShape(0), optional.orElse(null)) != null) {
      return describe(shape.partShape(0), optional.orElse(null));
    } else if (value != null && shape instanceof SequenceShape && shape.holds(Edges.ALL)) {
      int size = shape.parts(value).size();
      return size + (size == 1 ? " element" : " elements");
    }
    return value instanceof Map<?, ?> map
        ? "keys " + DefaultLabel.ofValue(DataShape.ANY, map.keySet())
        : DefaultLabel.ofValue(declared, value);
  }

  private static List<Line> lines(Root root, int limit) {
    List<Line> lines = new ArrayList<>();
    Outline outline = new Outline(root, OPTIONS);
    do {
      String prefix = outline.appendPrefix(new StringBuilder()).toString();
      String path = outline.slot();
      String slot = path.endsWith("]") ? path.substring(0, path.lastIndexOf('[')) : path;
      Root node = outline.node();
      lines.add(new Line(node.node(), prefix, slot, outline.slotLabel(), Labels.of(node, OPTIONS)));
    } while (lines.size() < limit && outline.advance());
    return lines;
  }

  /** Interleaves two drawings around their longest common subsequence of lines. */
  private static List<String> merge(List<Line> before, List<Line> after, Difference.Nodes changed) {
    int[][] common = new int[before.size() + 1][after.size() + 1];
    for (int i = before.size() - 1; i >= 0; i--) {
      for (int j = after.size() - 1; j >= 0; j--) {
        common[i][j] =
            isKept(before.get(i), after.get(j), changed)
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    List<String> merged = new ArrayList<>();
    int i = 0;
    int j = 0;
    while (i < before.size() || j < after.size()) {
      if (merged.size() == MAX_LINES) {
        merged.add("  " + Text.ELLIPSIS);
        break;
      } else if (i < before.size()
          && j < after.size()
          && isKept(before.get(i), after.get(j), changed)) {
        merged.add(show("  ", after.get(j++)));
        i++;
      } else if (j == after.size() || (i < before.size() && common[i + 1][j] >= common[i][j + 1])) {
        merged.add(show("- ", before.get(i++)));
      } else {
        merged.add(show("+ ", after.get(j++)));
      }
    }
    return merged;
  }

  /** The changed node is marked even when its label hides the change. */
  private static boolean isKept(Line before, Line after, Difference.Nodes changed) {
    return before.looksLike(after) && !areThe(changed, before, after);
  }

  private static String show(String mark, Line line) {
    return mark + Text.shorten(line.prefix + line.slotLabel + line.label, MAX_WIDTH);
  }
}
