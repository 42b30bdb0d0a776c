package dev.treenode.internal.text;

import dev.treenode.print.PrintOptions;
import dev.treenode.spi.Root;
import java.io.IOException;

/** Catalyst's drawing of a tree, with one node on each line. */
public final class Drawing {
  private Drawing() {}

  public static String plain(Root root, PrintOptions options) {
    return Output.collect(out -> draw(root, options, false, out));
  }

  public static void plain(Root root, PrintOptions options, Appendable target) throws IOException {
    Output.stream(target, out -> draw(root, options, false, out));
  }

  public static String numbered(Root root, PrintOptions options) {
    return Output.collect(out -> draw(root, options, true, out));
  }

  private static void draw(Root root, PrintOptions options, boolean numbered, Output out) {
    Outline outline = new Outline(root, options);
    StringBuilder text = out.buffer;
    // As in Catalyst, only the plain drawing ends in a newline.
    String ending = numbered ? "" : "\n";
    boolean more = true;
    for (long line = 0; more; line++) {
      long lineStart = out.length();
      if (numbered) {
        text.append(line < 10 ? "0" : "").append(line).append(' ');
      }
      outline
          .appendPrefix(text)
          .append(outline.slotLabel())
          .append(Labels.of(outline.node(), options));
      more = outline.advance();
      text.append(more ? "\n" : ending);
      if (out.length() > options.maxLength()) {
        out.truncate(options.maxLength());
        text.append(out.length() > lineStart ? "\n" : "")
            .append("... cut at node ")
            .append(line)
            .append(" by the limit of ")
            .append(options.maxLength())
            .append(" characters")
            .append(ending);
        return;
      }
      out.flushIfFull();
    }
  }
}
