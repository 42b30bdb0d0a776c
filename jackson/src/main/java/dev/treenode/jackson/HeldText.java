package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The JSON of one tree on its way to the user's generator, which gets it as one raw value. It is
 * held back until it is released, so that a writer can start again.
 */
final class HeldText {
  /** So many bytes or characters are held before the writer is told. */
  private static final int MOST_HELD = 1 << 21;

  private final JsonGenerator target;
  private final Runnable whenFull;
  private final List<SerializableString> held = new ArrayList<>();
  private int size;
  private boolean released;
  private boolean started;
  private boolean discarded;

  /** {@code whenFull} must release the text, or throw. */
  HeldText(JsonGenerator target, Runnable whenFull) {
    this.target = target;
    this.whenFull = whenFull;
  }

  /** Lets the text go on, along with the next piece. */
  void release() {
    released = true;
  }

  /** Drops what is held, and all that follows. */
  void discard() {
    discarded = true;
    held.clear();
  }

  private void add(SerializableString piece, int length) throws IOException {
    if (discarded) {
      return;
    }
    held.add(piece);
    size += released ? 0 : length;
    if (!released && size > MOST_HELD) {
      whenFull.run();
    }
    if (released) {
      passOn();
    }
  }

  void passOn() throws IOException {
    for (SerializableString piece : held) {
      if (started) {
        target.writeRaw(piece);
      } else {
        target.writeRawValue(piece);
        started = true;
      }
    }
    held.clear();
  }

  OutputStream asBytes() {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b});
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        add(new Encoded(Arrays.copyOfRange(bytes, offset, offset + length)), length);
      }
    };
  }

  Writer asCharacters() {
    return new Writer() {
      @Override
      public void write(char[] chars, int offset, int length) throws IOException {
        add(new SerializedString(new String(chars, offset, length)), length);
      }

      @Override
      public void flush() {}

      @Override
      public void close() {}
    };
  }

  /** Bytes for a generator of UTF-8, which asks a raw piece for nothing else. */
  private static final class Encoded extends SerializedString {
    private static final long serialVersionUID = 1;

    Encoded(byte[] bytes) {
      super("");
      _unquotedUTF8Ref = bytes;
    }
  }
}
