package dev.treenode.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the values of one declared type. A depth counts the objects and arrays around a
 * value, which {@link Format} limits.
 */
abstract class Codec {
  /** Writes a value. One that may be null goes through {@link TreeWriter#write}. */
  abstract void write(Object value, TreeWriter out, int depth) throws IOException;

  void writeNull(Output output) throws IOException {
    output.nothing();
  }

  /**
   * Reads the value that starts at the current token, and stops on its last token. One that may be
   * null goes through {@link TreeReader#read}.
   */
  abstract @Nullable Object read(TreeReader in, int depth) throws IOException;

  /** Returns what a null in the input stands for. */
  @Nullable Object readNull() {
    return null;
  }

  /** Returns whether there can be nodes in a value. */
  boolean holdsNodes() {
    return true;
  }

  /**
   * Shows the nodes in a value to a table. What cannot be written is left for the writer to say.
   */
  void scan(Object value, NodeTable table, int depth) {}
}
