package dev.treenode.jackson;

import com.fasterxml.jackson.core.io.SerializedString;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The name of a type or a component, ready to be written. Names are most of a saved tree, and two
 * stores put a short one in the generator's buffer sooner than a call of {@code arraycopy} starts.
 */
final class QuotedName extends SerializedString {
  private static final long serialVersionUID = 1;
  private static final int SHORT = 2 * Long.BYTES;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

  private final int length;
  private final long first;
  private final long second;

  QuotedName(String name) {
    super(name);
    length = asQuotedUTF8().length;
    byte[] padded = Arrays.copyOf(asQuotedUTF8(), SHORT);
    first = (long) LONGS.get(padded, 0);
    second = (long) LONGS.get(padded, Long.BYTES);
  }

  @Override
  public int appendQuotedUTF8(byte[] buffer, int offset) {
    if (length > SHORT || offset > buffer.length - SHORT) {
      return super.appendQuotedUTF8(buffer, offset);
    }
    // The padding lands in the part of the buffer that is not yet in use.
    LONGS.set(buffer, offset, first);
    LONGS.set(buffer, offset + Long.BYTES, second);
    return length;
  }
}
