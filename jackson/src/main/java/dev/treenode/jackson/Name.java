package dev.treenode.jackson;

import com.fasterxml.jackson.core.io.SerializedString;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The name of a type or a property, ready to be written. Names are most of a saved tree, so each is
 * also kept as JSON, with the punctuation around it.
 */
final class Name {
  final String text;
  final SerializedString encoded;

  /** The JSON that opens an object of this type. */
  final Json asType;

  final Json asFirstProperty;
  final Json asLaterProperty;

  Name(String text) {
    this.text = text;
    encoded = new Json(text);
    String quoted = '"' + new String(encoded.asQuotedChars()) + '"';
    asType = new Json("{\"@type\":" + quoted);
    asFirstProperty = new Json(quoted + ':');
    asLaterProperty = new Json(',' + quoted + ':');
  }

  /** Four stores put a short text in a generator's buffer sooner than {@code arraycopy} starts. */
  static final class Json extends SerializedString {
    private static final long serialVersionUID = 1;
    private static final int SHORT = 4 * Long.BYTES;
    private static final VarHandle LONGS =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final int length;
    private final boolean needsNoEscape;
    private final long first;
    private final long second;
    private final long third;
    private final long fourth;

    Json(String text) {
      super(text);
      length = asUnquotedUTF8().length;
      needsNoEscape = asQuotedUTF8().length == length;
      byte[] padded = Arrays.copyOf(asUnquotedUTF8(), SHORT);
      first = (long) LONGS.get(padded, 0);
      second = (long) LONGS.get(padded, Long.BYTES);
      third = (long) LONGS.get(padded, 2 * Long.BYTES);
      fourth = (long) LONGS.get(padded, 3 * Long.BYTES);
    }

    @Override
    public int appendQuotedUTF8(byte[] buffer, int offset) {
      return needsNoEscape
          ? appendUnquotedUTF8(buffer, offset)
          : super.appendQuotedUTF8(buffer, offset);
    }

    @Override
    public int appendUnquotedUTF8(byte[] buffer, int offset) {
      if (length > SHORT || offset > buffer.length - SHORT) {
        return super.appendUnquotedUTF8(buffer, offset);
      }
      // The padding lands in the part of the buffer that is not yet in use.
      LONGS.set(buffer, offset, first);
      LONGS.set(buffer, offset + Long.BYTES, second);
      LONGS.set(buffer, offset + 2 * Long.BYTES, third);
      LONGS.set(buffer, offset + 3 * Long.BYTES, fourth);
      return length;
    }
  }
}
