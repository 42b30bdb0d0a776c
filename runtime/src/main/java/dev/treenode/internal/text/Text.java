package dev.treenode.internal.text;

import java.util.HexFormat;

/** Escapes and shortens users' text. */
public final class Text {
  static final String ELLIPSIS = "...";

  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Text() {}

  /** Returns the text with an escape for whatever would break a line, a terminal or an encoder. */
  static String oneLine(String text) {
    int first = nextEscape(text, 0, false);
    return first == text.length()
        ? text
        : escape(text, first, false, new StringBuilder()).toString();
  }

  /** Appends the text as a JSON string. */
  static StringBuilder quote(String text, StringBuilder out) {
    return escape(text, nextEscape(text, 0, true), true, out.append('"')).append('"');
  }

  /** Returns the text, or its start and an ellipsis. */
  public static String shorten(String text, int maxLength) {
    return text.length() <= maxLength
        ? text
        : text.substring(0, boundary(text, maxLength)) + ELLIPSIS;
  }

  /** Returns the index, or the one before it if it would split a surrogate pair. */
  static int boundary(CharSequence text, int index) {
    return index > 0 && Character.isHighSurrogate(text.charAt(index - 1)) ? index - 1 : index;
  }

  private static StringBuilder escape(String text, int first, boolean quoted, StringBuilder out) {
    int start = 0;
    for (int i = first; i < text.length(); i = nextEscape(text, start, quoted)) {
      out.append(text, start, i).append('\\');
      char c = text.charAt(i);
      switch (c) {
        case '"', '\\' -> out.append(c);
        case '\n' -> out.append('n');
        case '\r' -> out.append('r');
        case '\t' -> out.append('t');
        default -> out.append('u').append(HEX.toHexDigits(c));
      }
      start = i + 1;
    }
    // Appending a whole string is a block copy; a range is copied one character at a time.
    return start == 0 ? out.append(text) : out.append(text, start, text.length());
  }

  private static int nextEscape(String text, int from, boolean quoted) {
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= ' ' && c <= '~') {
        if (quoted && (c == '"' || c == '\\')) {
          return i;
        }
      } else if (Character.isSupplementaryCodePoint(text.codePointAt(i))) {
        i++;
      } else if (isUnprintable(c)) {
        return i;
      }
    }
    return text.length();
  }

  private static boolean isUnprintable(char c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR
        || c >= 0xFFFE; // XML, and so SVG, forbids the last two.
  }
}
