package dev.treenode.internal.text;

import dev.treenode.internal.Children;
import dev.treenode.print.PrintOptions;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import dev.treenode.spi.SelfDescribing;
import java.util.List;

/** Chooses a node's label as the options say, and keeps it on one line whoever wrote it. */
public final class Labels {
  private static final int MAX_INLINE_LENGTH = 10_000;

  private Labels() {}

  /** Returns a node's name, which a node with the supertype may have overridden. */
  public static String name(NodeType type, Object node) {
    return node instanceof SelfDescribing own ? own.nodeName() : type.nodeName(node);
  }

  /** Returns one of a node's labels, as the node gives it. */
  public static String of(NodeType type, Object node, PrintOptions.Label label) {
    if (!(node instanceof SelfDescribing own)) {
      return DefaultLabel.of(type, node);
    }
    return switch (label) {
      case SIMPLE -> own.simpleString();
      case VERBOSE -> own.verboseString();
      case VERBOSE_WITH_SUFFIX -> own.verboseStringWithSuffix();
    };
  }

  static String of(Root node, PrintOptions options) {
    String own = own(node, options);
    List<Root> inline =
        options.innerChildren() == PrintOptions.InnerChildren.INLINE
            ? Children.rootsOf(node.along(Edges.INNER_CHILDREN))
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

  private static String own(Root node, PrintOptions options) {
    return Text.oneLine(String.valueOf(of(node.type(), node.node(), options.label())));
  }

  /** Appends a whole tree as {@code Add(Lit 1, Lit 2)}. */
  private static void appendCall(Root root, PrintOptions options, StringBuilder out) {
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
