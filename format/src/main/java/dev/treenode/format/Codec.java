package dev.treenode.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the values of one declared type. A depth counts the objects and arrays around a
 * value, which {@link Format} limits.
 */
abstract class Codec {
  /** Writes a value or null. */
  abstract void write(@Nullable Object value, TreeWriter out, int depth) throws IOException;

  /** Reads the value that starts at the current token, and stops on its last token. */
  abstract @Nullable Object read(TreeReader in, int depth) throws IOException;

  /** Returns whether there can be nodes in a value. */
  boolean holdsNodes() {
    return true;
  }

  /**
   * Shows the nodes in a value to a table. What cannot be written is left for the writer to say.
   */
  void scan(Object value, NodeTable table, int depth) {}
}
