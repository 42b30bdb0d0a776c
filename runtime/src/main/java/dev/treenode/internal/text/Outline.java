package dev.treenode.internal.text;

import dev.treenode.print.PrintOptions;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Root;
import dev.treenode.spi.Stepper;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the lines of a tree's drawing. They are in pre-order, with inner children first, as
 * in Catalyst.
 */
public final class Outline {
  private static final String OPEN_COLUMN = ":  ";
  private static final String BLANK_COLUMN = "   ";

  /** What the lines below a node need to know of it. */
  private record Parent(int indentLength, int innerChildren, @Nullable SlotLabels slots) {}

  private final boolean withInner;
  private final PrintOptions.SlotNames slotNames;
  private final Stepper at;

  /** The columns that the current line's ancestors draw. */
  private final StringBuilder indent = new StringBuilder();

  private boolean isLast;

  /** Starts at the root. */
  Outline(Root root, PrintOptions options) {
    withInner = options.innerChildren() == PrintOptions.InnerChildren.NESTED;
    slotNames = options.slotNames();
    at = Stepper.over(root);
    at.next();
  }

  /** Returns the node on a line of the drawing. */
  public static Root nodeNumbered(Root root, int number, PrintOptions options) {
    if (number < 0) {
      throw new IndexOutOfBoundsException("No node is numbered " + number + ": numbers start at 0");
    }
    Outline outline = new Outline(root, options);
    for (int line = 0; line < number; line++) {
      if (!outline.advance()) {
        throw new IndexOutOfBoundsException(
            "No node is numbered " + number + ": this tree's numbers are 0 to " + line);
      }
    }
    return outline.node().along(Edges.CHILDREN);
  }

  Root node() {
    return at.root();
  }

  int depth() {
    return at.depth();
  }

  /** Appends what stands before this line's label. */
  StringBuilder appendPrefix(StringBuilder out) {
    return at.depth() == 0 ? out : out.append(indent).append(isLast ? "+- " : ":- ");
  }

  /** Returns the way to this line's node from its parent, unless no slot is ever named. */
  String slot() {
    return at.note(1) instanceof Parent parent && parent.slots != null
        ? parent.slots.path(at.index())
        : "";
  }

  /** Returns what stands between this line's prefix and its label, such as {@code "left: "}. */
  String slotLabel() {
    return at.note(1) instanceof Parent parent
            && parent.slots != null
            && (slotNames == PrintOptions.SlotNames.ALL || parent.slots.isNeeded(at.index()))
        ? slot() + ": "
        : "";
  }

  /** Moves to the next line, and returns whether there is one. */
  boolean advance() {
    if (at.depth() > 0) {
      indent.append(isLast ? BLANK_COLUMN : OPEN_COLUMN);
    }
    int inner = withInner ? at.openChildren(Edges.INNER_CHILDREN) : 0;
    at.openChildren(Edges.CHILDREN);
    SlotLabels slots =
        slotNames == PrintOptions.SlotNames.NONE ? null : new SlotLabels(at.root(), withInner);
    at.setNote(new Parent(indent.length(), inner, slots));
    do {
      if (!at.next()) {
        return false;
      }
    } while (!at.isEntering());
    Parent parent = (Parent) Objects.requireNonNull(at.note(1));
    indent.setLength(parent.indentLength);
    if (at.index() < parent.innerChildren) {
      indent.append(parent.innerChildren == at.siblingCount() ? BLANK_COLUMN : OPEN_COLUMN);
    }
    isLast = at.index() + 1 == parent.innerChildren || at.index() + 1 == at.siblingCount();
    return true;
  }
}
