package dev.treenode.samples.lineagesql.script;

import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A piece of a script, and the place in its file where it starts.
 *
 * @param isPrivate whether it comes from a variable or an option, so that no message may quote it
 */
public record Token(Kind kind, String text, int line, int column, boolean isPrivate) {
  /** What a piece is. A comment is blank, unless it is a hint. */
  public enum Kind {
    HINT,
    BLANK,
    STRING,
    QUOTED,
    UNCLOSED,
    VARIABLE,
    WORD,
    SYMBOL
  }

  // A mark may also stand where two files were joined. Right after a colon, // belongs to a URL.
  private static final Pattern PATTERN =
      Pattern.compile(
          "(?<HINT>/\\*\\+.*?\\*/)"
              + "|(?<BLANK>[\\s\\uFEFF]++|(?:--|(?<!\\S)//)[^\\n]*+|/\\*.*?\\*/)"
              + "|(?<STRING>(?:'[^']*+')++|\"[^\"]*+\")"
              + "|(?<QUOTED>(?:`[^`]*+`)++)"
              + "|(?<UNCLOSED>(?:['`\"]|/\\*).*+)"
              + ("|(?<VARIABLE>" + Variables.USE.pattern() + ")")
              + "|(?<WORD>[\\p{L}\\p{N}_]++)"
              + "|(?<SYMBOL>.)",
          Pattern.DOTALL);

  /** Cuts a text that starts at the given place into tokens, which together are the whole text. */
  static Iterable<Token> scan(String text, int firstLine, int firstColumn) {
    return () ->
        new Iterator<>() {
          private final Matcher match = PATTERN.matcher(text);
          private int end;
          private int line = firstLine;
          private int column = firstColumn;

          @Override
          public boolean hasNext() {
            return end < text.length();
          }

          @Override
          public Token next() {
            match.find();
            end = match.end();
            Kind kind =
                Stream.of(Kind.values())
                    .filter(each -> match.start(each.name()) >= 0)
                    .findFirst()
                    .orElseThrow();
            Token token = new Token(kind, match.group(), line, column, false);
            int lastBreak = token.text.lastIndexOf('\n');
            line += token.lineBreaks();
            column = token.text.length() + (lastBreak < 0 ? column : -lastBreak);
            return token;
          }
        };
  }

  public boolean is(String wordOrSymbol) {
    return text.equalsIgnoreCase(wordOrSymbol);
  }

  public boolean isName() {
    return kind == Kind.WORD || kind == Kind.QUOTED;
  }

  /** Returns the text without the quotes around it, if it has any. */
  public String content() {
    if (kind != Kind.STRING && kind != Kind.QUOTED) {
      return text;
    }
    String quote = text.substring(0, 1);
    return text.substring(1, text.length() - 1).replace(quote + quote, quote);
  }

  String upperCase() {
    return text.toUpperCase(Locale.ROOT);
  }

  int lineBreaks() {
    return (int) text.chars().filter(character -> character == '\n').count();
  }

  /** Returns a quoted token with other content. */
  Token withContent(String content) {
    String quote = text.substring(0, 1);
    return with(kind, quote + content.replace(quote, quote + quote) + quote);
  }

  Token with(Kind newKind, String newText) {
    return new Token(newKind, newText, line, column, isPrivate);
  }

  Token hidden() {
    return new Token(kind, text, line, column, true);
  }
}
