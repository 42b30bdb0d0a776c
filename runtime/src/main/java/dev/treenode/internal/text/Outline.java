package dev.treenode.internal.text;

import dev.treenode.TreeNode;
import dev.treenode.print.PrintOptions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A cursor over the lines of a drawing: pre-order, with inner children first. */
final class Outline {
  private static final String OPEN_COLUMN = ":  ";
  private static final String BLANK_COLUMN = "   ";

  /** {@code gap} is the extra column before an inner child, and empty for a child. */
  private record Line(TreeNode<?> node, int depth, int parentIndent, String gap, boolean last) {}

  private final boolean withInner;
  private final Deque<Line> pending = new ArrayDeque<>();
  private final Branches branches = new Branches();

  /** The columns that the current line's ancestors draw. */
  private final StringBuilder indent = new StringBuilder();

  private Line line;

  /** Starts at the root. */
  Outline(TreeNode<?> root, PrintOptions options) {
    withInner = options.innerChildren() == PrintOptions.InnerChildren.NESTED;
    line = new Line(root, 0, 0, "", true);
  }

  TreeNode<?> node() {
    return line.node;
  }

  int depth() {
    return line.depth;
  }

  /** Appends what stands before this line's label. */
  StringBuilder appendPrefix(StringBuilder out) {
    return line.depth == 0 ? out : out.append(indent).append(line.last ? "+- " : ":- ");
  }

  /** Moves to the next line, and returns whether there is one. */
  boolean advance() {
    branches.findIn(line.node);
    if (line.depth > 0) {
      indent.append(line.last ? BLANK_COLUMN : OPEN_COLUMN);
    }
    push(branches.children, "");
    if (withInner) {
      push(branches.inner, branches.children.isEmpty() ? BLANK_COLUMN : OPEN_COLUMN);
    }
    if (pending.isEmpty()) {
      return false;
    }
    line = pending.pop();
    indent.setLength(line.parentIndent);
    indent.append(line.gap);
    return true;
  }

  private void push(List<TreeNode<?>> nodes, String gap) {
    int last = nodes.size() - 1;
    for (int i = last; i >= 0; i--) {
      pending.push(new Line(nodes.get(i), line.depth + 1, indent.length(), gap, i == last));
    }
  }
}
