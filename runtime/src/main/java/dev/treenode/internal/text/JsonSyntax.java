package dev.treenode.internal.text;

/**
 * Writes JSON's punctuation, either compactly or in the layout of Jackson's default pretty printer.
 */
final class JsonSyntax {
  /** Indentation stops growing here, so that the text stays linear in the tree. */
  private static final int MAX_INDENT = 64;

  private final StringBuilder out;
  private final boolean pretty;
  private int objectDepth;
  private boolean containerIsEmpty = true;
  private boolean inArray;

  JsonSyntax(StringBuilder out, boolean pretty) {
    this.out = out;
    this.pretty = pretty;
  }

  void beginArray() {
    value().append('[');
    containerIsEmpty = true;
  }

  void endArray() {
    out.append(pretty ? " ]" : "]");
    containerIsEmpty = false;
  }

  void beginObject() {
    value().append('{');
    containerIsEmpty = true;
    objectDepth++;
  }

  void endObject() {
    objectDepth--;
    if (pretty && containerIsEmpty) {
      out.append(' ');
    } else {
      breakLine();
    }
    out.append('}');
    containerIsEmpty = false;
  }

  JsonSyntax key(String name) {
    if (!containerIsEmpty) {
      out.append(',');
    }
    breakLine();
    Text.quote(name, out).append(pretty ? " : " : ":");
    inArray = false;
    return this;
  }

  void string(String text) {
    Text.quote(text, value());
  }

  /** Starts a value, and returns where to append it. */
  StringBuilder value() {
    if (inArray && !containerIsEmpty) {
      out.append(',');
    }
    if (inArray && pretty) {
      out.append(' ');
    }
    // Only a key can say otherwise, and one comes before each value in an object.
    inArray = true;
    containerIsEmpty = false;
    return out;
  }

  private void breakLine() {
    if (pretty) {
      out.append('\n').append("  ".repeat(Math.min(objectDepth, MAX_INDENT)));
    }
  }
}
