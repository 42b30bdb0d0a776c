package dev.treenode.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Takes the tokens of a saved tree, and has the mapper that writes the data among them. */
public interface Output extends Closeable {
  /** Writes the data of one type, to any output of the same mapper. */
  interface DataWriter {
    /** Returns whether this is Jackson's own way to write the type, with no type id. */
    boolean isStandard();

    void write(Object value, Output output) throws IOException;
  }

  void startObject(Object value) throws IOException;

  void name(Name name) throws IOException;

  void name(String name) throws IOException;

  void endObject() throws IOException;

  void startArray(Object value, int size) throws IOException;

  void endArray() throws IOException;

  void text(Name text) throws IOException;

  void text(String text) throws IOException;

  void number(int number) throws IOException;

  /** Writes a null. */
  void nothing() throws IOException;

  DataWriter writerOf(Declared type) throws IOException;

  /** Returns a value that is equal for two outputs of a mapper only if they write data alike. */
  Object settings();

  /** Returns an output with the same settings, on which to try a value out. */
  Output scratch(OutputStream bytes) throws IOException;

  /** Returns whether this is such an output, even if the mapper has since come back for a tree. */
  boolean isScratch();

  /** Opens what a scratch output wrote, as a reader with matching settings would. */
  Input readBack(byte[] saved) throws IOException;
}
