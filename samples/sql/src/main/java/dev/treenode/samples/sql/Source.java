package dev.treenode.samples.sql;

import dev.treenode.Origin;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;

/** The text of a query, which turns positions into lines, columns and error messages. */
final class Source {
  static final int MAX_LENGTH = 1_000_000;

  private static final int MAX_EXCERPT = 30;

  private final String text;
  private final int[] lineStarts;

  /** The offset of each code point and of the end, since ANTLR counts code points. */
  private final int[] offsets;

  Source(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new SqlException(Origin.at(1, 1), "the text has over " + MAX_LENGTH + " characters");
    }
    this.text = text;
    IntStream breaks =
        Pattern.compile("\r\n?|\n").matcher(text).results().mapToInt(MatchResult::end);
    lineStarts =
        IntStream.concat(IntStream.of(text.startsWith("\uFEFF") ? 1 : 0), breaks).toArray();
    offsets =
        IntStream.concat(IntStream.of(0), text.codePoints().map(Character::charCount)).toArray();
    Arrays.parallelPrefix(offsets, Integer::sum);
  }

  Origin origin(Token first, Token last) {
    return origin(offsets[first.getStartIndex()], offsets[last.getStopIndex() + 1]);
  }

  Origin origin(int start, int end) {
    int found = Arrays.binarySearch(lineStarts, start);
    int line = found >= 0 ? found : -found - 2;
    return Origin.at(line + 1, start - lineStarts[line] + 1).withOffsets(start, end);
  }

  SqlException error(Token at, String problem) {
    return new SqlException(origin(at, at), problem);
  }

  /** Quotes the text from a token on. The grammar cannot tell a mistake from SQL that it lacks. */
  SqlException refusal(Token at) {
    String line =
        text.substring(offsets[at.getStartIndex()]).lines().findFirst().orElse("").strip();
    String excerpt = line.replaceFirst("(.{" + MAX_EXCERPT + "}).+", "$1...");
    return error(at, "syntax error or unsupported SQL at '" + excerpt + "'");
  }
}
