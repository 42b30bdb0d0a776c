package dev.treenode.saving;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.format.TreeOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.util.Locale;
import java.util.TimeZone;

/** A mapper of either Jackson, as the suite uses it. */
interface Saver {
  byte[] writeValueAsBytes(Object value) throws IOException;

  String writeValueAsString(Object value) throws IOException;

  /** Writes through a JSON generator whose factory has no mapper. */
  void writeToForeignStream(OutputStream stream, Object value) throws IOException;

  <T> T readValue(byte[] saved, Class<T> type) throws IOException;

  <T> T readValue(String saved, Class<T> type) throws IOException;

  <T> T readFromForeignStream(byte[] saved, Class<T> type) throws IOException;

  /** Returns a copy of the mapper that also has a module. */
  Saver with(TreeOptions<?> module);

  /** Returns a copy of the mapper that also has a setting. */
  Saver with(Setting setting);

  /** Returns the same mapper, used through a writer and a reader that have a setting. */
  Saver withWriter(Setting setting);

  /** Returns what Java's serialization makes of the mapper. */
  Saver shipped() throws IOException, ClassNotFoundException;

  int longestString();

  /** Returns the message of a failure to write, after checking its class. */
  String problemOfWriting(Exception failure);

  /** Returns the same for a failure to read. */
  String problemOfReading(Exception failure);

  /** Returns whether a failure is one that Jackson declares. */
  boolean isJacksons(Exception failure);

  default <T> T roundTrip(T tree, Class<T> type) throws IOException {
    return readValue(writeValueAsBytes(tree), type);
  }

  default String writeError(Object tree) {
    return problemOfWriting(assertThrows(Exception.class, () -> writeValueAsBytes(tree)));
  }

  /** Takes JSON with single quotes, and gives a message with them. */
  default String readError(String text, Class<?> type) {
    return problemOfReading(
            assertThrows(Exception.class, () -> readValue(Encoding.json(text), type)))
        .replace('"', '\'');
  }

  static DateFormat days() {
    DateFormat format = new SimpleDateFormat("dd.MM.yyyy", Locale.ROOT);
    format.setTimeZone(TimeZone.getTimeZone("UTC"));
    return format;
  }

  static <T> T ship(T value, Class<T> type) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
      stream.writeObject(value);
    }
    return type.cast(
        new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
  }
}
