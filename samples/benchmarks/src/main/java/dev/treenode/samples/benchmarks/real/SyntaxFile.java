package dev.treenode.samples.benchmarks.real;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Saves parsed trees so that a fork has them in a fraction of a second, which Java's serialization
 * of records does not manage. Equal strings are read as one, as a parser's table of names has them.
 */
final class SyntaxFile {
  private static final byte NULL = 0;
  private static final byte FALSE = 1;
  private static final byte TRUE = 2;
  private static final byte INTEGER = 3;
  private static final byte NEW_STRING = 4;
  private static final byte OLD_STRING = 5;
  private static final byte LIST = 6;
  private static final byte RECORD = 7;

  private final ByteBuffer in;
  private final Syntax.Factory factory;
  private final List<String> strings = new ArrayList<>();

  private SyntaxFile(byte[] bytes, Syntax.Factory factory) {
    this.in = ByteBuffer.wrap(bytes);
    this.factory = factory;
  }

  static byte[] write(List<Syntax> trees) throws IOException {
    var bytes = new ByteArrayOutputStream();
    write(trees, new DataOutputStream(bytes), new HashMap<>());
    return bytes.toByteArray();
  }

  private static void write(@Nullable Object value, DataOutputStream out, Map<String, Integer> seen)
      throws IOException {
    if (value == null) {
      out.writeByte(NULL);
    } else if (value instanceof Boolean flag) {
      out.writeByte(flag ? TRUE : FALSE);
    } else if (value instanceof Integer number) {
      out.writeByte(INTEGER);
      out.writeInt(number);
    } else if (value instanceof String text) {
      Integer index = seen.putIfAbsent(text, seen.size());
      out.writeByte(index == null ? NEW_STRING : OLD_STRING);
      out.writeInt(index == null ? text.length() : index);
      out.writeChars(index == null ? text : "");
    } else {
      List<?> parts = value instanceof Syntax syntax ? syntax.parts() : (List<?>) value;
      out.writeByte(value instanceof Syntax ? RECORD : LIST);
      if (value instanceof Syntax syntax) {
        write(syntax.type(), out, seen);
      }
      out.writeInt(parts.size());
      for (Object part : parts) {
        write(part, out, seen);
      }
    }
  }

  /** Returns the trees, with each record as the factory makes it. */
  static List<?> read(byte[] bytes, Syntax.Factory factory) {
    return (List<?>) Objects.requireNonNull(new SyntaxFile(bytes, factory).value());
  }

  private @Nullable Object value() {
    byte tag = in.get();
    return switch (tag) {
      case NULL -> null;
      case FALSE, TRUE -> tag == TRUE;
      case INTEGER -> in.getInt();
      case NEW_STRING -> newString();
      case OLD_STRING -> strings.get(in.getInt());
      case LIST -> List.of(values());
      case RECORD -> factory.make((String) Objects.requireNonNull(value()), values());
      default -> throw new IllegalArgumentException("No value starts with " + tag);
    };
  }

  private @Nullable Object[] values() {
    @Nullable Object[] values = new Object[in.getInt()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value();
    }
    return values;
  }

  private String newString() {
    char[] text = new char[in.getInt()];
    for (int i = 0; i < text.length; i++) {
      text[i] = in.getChar();
    }
    String string = new String(text).intern();
    strings.add(string);
    return string;
  }
}
