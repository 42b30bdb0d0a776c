package dev.treenode.format;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The tokens of a saved tree, with the mapper that reads the data among them. */
public interface Input extends Closeable {
  /** Reads the data of one type, from any input of the same mapper. */
  interface DataReader {
    /** Returns whether this is Jackson's own way to read the type. */
    boolean isStandard();

    /** Reads the value that starts at the current token, and stops on its last token. */
    @Nullable Object read(Input input) throws IOException;
  }

  /** Keeps tokens so that they can be read later, with every number exactly as it was. */
  interface Buffer {
    /** Adds the input's current token. */
    void add() throws IOException;

    /** Returns an input that is before the first token. */
    Input reopen();
  }

  Token token();

  /** Returns whether the current token is of a kind, sooner than {@link #token} would tell. */
  boolean is(Token kind);

  void next() throws IOException;

  /** Moves on, and returns whether the token is this name. */
  boolean nextIs(Name name) throws IOException;

  /** Returns the current name or string. */
  String text() throws IOException;

  /** Returns what the current string stands for, or null. */
  <V> @Nullable V lookUp(NameTable<V> table) throws IOException;

  int intValue() throws IOException;

  /** Returns a whole number in the smallest class that fits, or else a {@code Double}. */
  Number number() throws IOException;

  /** Returns a buffer that holds the start of an object. */
  Buffer bufferObject() throws IOException;

  DataReader readerOf(Declared type) throws IOException;
}
