package dev.treenode.internal.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Text on its way to a string or an {@link Appendable}, handed over in blocks. */
final class Output {
  private static final int BLOCK_LENGTH = 8192;

  /** Where writers append. */
  final StringBuilder buffer = new StringBuilder(256);

  private final Consumer<String> target;
  private long flushed;

  private Output(Consumer<String> target) {
    this.target = target;
  }

  static String collect(Consumer<Output> writer) {
    // Blocks are joined once, where one growing buffer would need up to three times the room.
    StringJoiner blocks = new StringJoiner("");
    new Output(blocks::add).run(writer);
    return blocks.toString();
  }

  static void stream(Appendable target, Consumer<Output> writer) throws IOException {
    try {
      new Output(block -> append(target, block)).run(writer);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  long length() {
    return flushed + buffer.length();
  }

  /** Drops what lies past a length, which must not have been flushed. */
  void truncate(long length) {
    buffer.setLength(Text.boundary(buffer, (int) (length - flushed)));
  }

  void flushIfFull() {
    if (buffer.length() >= BLOCK_LENGTH) {
      flush();
    }
  }

  private void run(Consumer<Output> writer) {
    writer.accept(this);
    flush();
  }

  private void flush() {
    target.accept(buffer.toString());
    flushed += buffer.length();
    buffer.setLength(0);
  }

  private static void append(Appendable target, String block) {
    try {
      target.append(block);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
