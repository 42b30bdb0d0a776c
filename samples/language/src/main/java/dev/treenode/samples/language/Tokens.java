package dev.treenode.samples.language;

import dev.treenode.CurrentOrigin;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits source into tokens, and keeps the current origin at the next one. */
final class Tokens {
  static final String END = "the end";

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<newline>\\R)|(?<blank>//.*|[\\s\\uFEFF])|\\d+\\.\\d+(E-?\\d+)?|\\w+|==|.");

  private final Matcher matcher;
  private String next = END;
  private int line = 1;
  private int lineStart;

  Tokens(String source) {
    matcher = TOKEN.matcher(source);
    advance();
  }

  String peek() {
    return next;
  }

  /** Takes the next token if it is this one. */
  boolean accept(String token) {
    boolean found = next.equals(token);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(String token) {
    if (!accept(token)) {
      throw unexpected(token);
    }
  }

  SourceException unexpected(String wanted) {
    return new SourceException("expected " + wanted + ", but found " + next);
  }

  void advance() {
    next = END;
    while (matcher.find()) {
      if (matcher.group("newline") != null) {
        line++;
        lineStart = matcher.end();
      } else if (matcher.group("blank") == null) {
        next = matcher.group();
        CurrentOrigin.setPosition(line, matcher.start() - lineStart);
        return;
      }
    }
  }
}
