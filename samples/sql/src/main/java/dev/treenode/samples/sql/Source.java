package dev.treenode.samples.sql;

import dev.treenode.Origin;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The text of a query: its positions, and a copy that is safe to give to JSqlParser. */
final class Source {
  static final int MAX_LENGTH = 1_000_000;
  static final int MAX_PARENTHESES = 200;

  private static final Pattern MINUS_AFTER_CASE = Pattern.compile("(?i)(\\bCASE *+)-");

  private final String text;
  private final int[] lineStarts;

  Source(String text) {
    this.text = text;
    this.lineStarts =
        IntStream.concat(
                IntStream.of(0),
                Pattern.compile("\r\n?|\n").matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  int length() {
    return text.length();
  }

  String slice(int start, int end) {
    return text.substring(start, end);
  }

  Origin origin(int start, int end) {
    int found = Arrays.binarySearch(lineStarts, start);
    int line = found >= 0 ? found : -found - 2;
    return Origin.at(line + 1, start - lineStarts[line] + 1).withOffsets(start, end);
  }

  /**
   * Returns text of the same length, with comments and line ends blanked and quoted text crossed
   * out. JSqlParser's lexer mixes dialects: it ends a statement at two blank lines, splits {@code
   * "a.b"} in two and misreads {@code 'a\''b'}. This way it sees none of them.
   */
  String masked() {
    if (text.length() > MAX_LENGTH) {
      throw error(0, "the text is longer than " + MAX_LENGTH + " characters");
    }
    char[] masked = text.toCharArray();
    int depth = 0;
    int at = 0;
    while (at < masked.length) {
      char c = masked[at];
      int end = at + 1;
      if (c == '\'' || c == '"') {
        end = endOfQuoted(at);
        Arrays.fill(masked, at + 1, end - 1, 'x');
      } else if (text.startsWith("--", at) || text.startsWith("/*", at)) {
        end = c == '-' ? endOfLine(at) : endOfComment(at);
        Arrays.fill(masked, at, end, ' ');
      } else if (Character.isWhitespace(c) || c == '\uFEFF') {
        masked[at] = ' ';
      } else if (c == '`' || text.startsWith("//", at)) {
        throw SqlException.unsupported(origin(at, end), c == '`' ? "quoting with `" : "//");
      } else if (c == '(' && ++depth > MAX_PARENTHESES) {
        throw error(at, "parentheses are nested more than " + MAX_PARENTHESES + " deep");
      } else if (c == ')') {
        depth--;
      }
      at = end;
    }
    // JSqlParser reads CASE -a as a subtraction from a column, but accepts the sign ~ there.
    return MINUS_AFTER_CASE.matcher(new String(masked)).replaceAll("$1~");
  }

  private int endOfQuoted(int start) {
    char quote = text.charAt(start);
    int end = start;
    while (end < text.length() && text.charAt(end) == quote) {
      end = text.indexOf(quote, end + 1) + 1;
      if (end == 0) {
        throw error(start, "this " + quote + " is never closed");
      }
    }
    return end;
  }

  private int endOfLine(int start) {
    int line = origin(start, start).line().orElseThrow();
    return line < lineStarts.length ? lineStarts[line] : text.length();
  }

  private int endOfComment(int start) {
    if (text.startsWith("/*+", start) || text.startsWith("/*!", start)) {
      throw SqlException.unsupported(origin(start, start + 3), "a hint in a comment");
    }
    int open = 0;
    for (int at = start; at < text.length(); at++) {
      if (text.startsWith("/*", at)) {
        open++;
        at++;
      } else if (text.startsWith("*/", at)) {
        at++;
        if (--open == 0) {
          return at + 1;
        }
      }
    }
    throw error(start, "this comment is never closed");
  }

  SqlException error(int at, String problem) {
    return new SqlException(origin(at, Math.min(at + 1, text.length())), problem);
  }
}
