package dev.treenode.internal.text;

import dev.treenode.TreeNode;
import dev.treenode.print.PrintOptions;
import java.util.List;

/** Chooses a node's label as the options say, and keeps it on one line whoever wrote it. */
final class Labels {
  private static final int MAX_INLINE_LENGTH = 10_000;

  private Labels() {}

  static String of(TreeNode<?> node, PrintOptions options) {
    String own = own(node, options);
    List<TreeNode<?>> inline =
        options.innerChildren() == PrintOptions.InnerChildren.INLINE
            ? node.innerChildren()
            : List.of();
    if (inline.isEmpty()) {
      return own;
    }
    StringBuilder calls = new StringBuilder();
    for (int i = 0; i < inline.size() && calls.length() <= MAX_INLINE_LENGTH; i++) {
      appendCall(inline.get(i), options, calls.append(i == 0 ? "" : ", "));
    }
    return own + " [" + Text.shorten(calls.toString(), MAX_INLINE_LENGTH) + "]";
  }

  private static String own(TreeNode<?> node, PrintOptions options) {
    String label =
        switch (options.label()) {
          case SIMPLE -> node.simpleString();
          case VERBOSE -> node.verboseString();
          case VERBOSE_WITH_SUFFIX -> node.verboseStringWithSuffix();
        };
    return Text.oneLine(String.valueOf(label));
  }

  /** Appends a whole tree as {@code Add(Lit 1, Lit 2)}. */
  private static void appendCall(TreeNode<?> root, PrintOptions options, StringBuilder out) {
    Outline outline = new Outline(root, PrintOptions.DEFAULT);
    out.append(own(root, options));
    int depth = 0;
    while (out.length() <= MAX_INLINE_LENGTH && outline.advance()) {
      out.append(outline.depth() > depth ? "(" : ")".repeat(depth - outline.depth()) + ", ");
      out.append(own(outline.node(), options));
      depth = outline.depth();
    }
    out.append(")".repeat(depth));
  }
}
