package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.Token;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of a parsed text, which the readers must take one by one as they convert JSqlParser's
 * tree. A clause or modifier that no reader knows is thus left over, and is refused by its own
 * words at its own position. Nothing can be dropped, even by a later version of JSqlParser.
 */
final class Tokens {
  static final String TOO_DEEP = "the query is nested too deeply";

  private static final int MAX_DEPTH = 1000;
  private static final int MAX_WORDS_IN_REFUSAL = 3;
  private static final int MAX_QUOTED_LENGTH = 40;
  private static final Pattern IDENTIFIER =
      Pattern.compile("\"x+\"|[\\p{L}_][\\p{L}\\p{M}\\p{N}_$]*");
  private static final Pattern SPACES = Pattern.compile(" +");

  /** Words that follow an unsupported construct, and are no part of its name. */
  private static final Set<String> CLAUSE_STARTS =
      Set.of("SELECT", "FROM", "WHERE", "GROUP", "HAVING", "ORDER", "AS", "AND", "OR");

  private final Source source;
  private Token taken;
  private int depth;

  Tokens(Source source, Token taken) {
    this.source = source;
    this.taken = taken;
  }

  /** Returns the next token in upper case, with any quoted text crossed out. */
  String peek() {
    return taken.next.image.equals("~") ? text(taken.next) : word(taken.next);
  }

  boolean accept(String word) {
    boolean found = peek().equals(word);
    if (found) {
      taken = taken.next;
    }
    return found;
  }

  /** Takes the next token if it is one of these, and returns it. */
  Optional<String> acceptAny(String... words) {
    String next = peek();
    return List.of(words).contains(next) && accept(next) ? Optional.of(next) : Optional.empty();
  }

  /** Takes a DISTINCT, or the ALL that says its opposite. */
  boolean acceptDistinct() {
    return !accept("ALL") && accept("DISTINCT");
  }

  void expect(String... words) {
    for (String word : words) {
      expectAny(word);
    }
  }

  String expectAny(String... words) {
    return acceptAny(words).orElseThrow(this::refuseNext);
  }

  void expectEnd() {
    boolean ended = accept(";");
    if (taken.next.kind != CCJSqlParserConstants.EOF) {
      throw ended ? refuse("a second statement") : refuseNext();
    }
  }

  /** Takes one token of this form, and returns it as it was written. */
  String take(Pattern form) {
    if (!form.matcher(taken.next.image).matches()) {
      throw refuseNext();
    }
    taken = taken.next;
    return text(taken);
  }

  /** Takes the identifier that JSqlParser found here. */
  Name name(String parsed) {
    if (!taken.next.image.equalsIgnoreCase(parsed)) {
      throw refuseNext();
    }
    return new Name(take(IDENTIFIER));
  }

  /** Takes the tokens that spell a piece of JSqlParser's tree, and returns them as written. */
  String verbatim(Object parsed) {
    String wanted = squeezed(parsed.toString());
    StringBuilder written = new StringBuilder();
    for (int at = 0; at < wanted.length(); taken = taken.next) {
      String next = squeezed(taken.next.image);
      if (next.isEmpty() || !wanted.startsWith(next, at)) {
        throw refuseNext();
      }
      written.append(at > 0 && end(taken) < start(taken.next) ? " " : "").append(text(taken.next));
      at += next.length();
    }
    return written.toString();
  }

  /** Takes the symbol of one of these operators. */
  <T> T symbol(T[] operators, Function<T, String> symbol) {
    for (T operator : operators) {
      if (accept(symbol.apply(operator))) {
        return operator;
      }
    }
    throw refuseNext();
  }

  /** Reads an optional part and the keywords before it, if JSqlParser found one. */
  <T, R> Optional<R> clause(@Nullable T parsed, Function<T, R> reader, String... keywords) {
    if (parsed == null) {
      return Optional.empty();
    }
    expect(keywords);
    return Optional.of(reader.apply(parsed));
  }

  /** Reads each element, with commas between. */
  <T, R> List<R> commaSeparated(List<? extends T> elements, Function<T, R> reader) {
    List<R> results = new ArrayList<>();
    for (T element : elements) {
      if (!results.isEmpty()) {
        expect(",");
      }
      results.add(reader.apply(element));
    }
    return List.copyOf(results);
  }

  <R> R parenthesised(Supplier<R> reader) {
    expect("(");
    R result = reader.get();
    expect(")");
    return result;
  }

  /** Guards the readers' recursion, which CASE and NOT can deepen without parentheses. */
  <R> R nested(Supplier<R> reader) {
    if (++depth > MAX_DEPTH) {
      throw new SqlException(origin(taken.next), TOO_DEEP);
    }
    R result = reader.get();
    depth--;
    return result;
  }

  /** Returns where the next token starts, for {@link #since}. */
  int mark() {
    return start(taken.next);
  }

  /** Returns the position of all that was taken since a mark. */
  Meta since(int mark) {
    return Meta.of(source.origin(mark, Math.max(mark, end(taken))));
  }

  SqlException refuse(String what) {
    return SqlException.unsupported(origin(taken.next), what);
  }

  SqlException refuseNext() {
    return taken.next.kind == CCJSqlParserConstants.EOF
        ? syntaxError()
        : new SqlException(origin(taken.next), nextWords() + " is not supported here");
  }

  /** Names what comes next by its leading keywords, such as {@code 'FOR UPDATE'}. */
  String nextWords() {
    Token last = taken.next;
    if (last.image.equals("(") && last.next.image.equals("+")) {
      return "'(+)'";
    }
    StringBuilder name = new StringBuilder(quote(last));
    for (int words = 1; words < MAX_WORDS_IN_REFUSAL && continuesName(last); words++) {
      last = last.next;
      name.append(' ').append(quote(last));
    }
    return "'" + name + "'";
  }

  /** Refuses the first of these words, which JSqlParser has found somewhere ahead. */
  SqlException refuseFirstOf(String... words) {
    while (!List.of(words).contains(peek()) && taken.next.kind != CCJSqlParserConstants.EOF) {
      taken = taken.next;
    }
    return refuseNext();
  }

  SqlException syntaxError() {
    Token next = taken.next;
    return next == null || next.kind == CCJSqlParserConstants.EOF
        ? source.error(end(taken), "syntax error: the text ends too soon")
        : new SqlException(origin(next), "syntax error near '" + quote(next) + "'");
  }

  SqlException lexicalError() {
    String rest = source.masked().substring(end(taken));
    return source.error(
        source.length() - rest.stripLeading().length(), "syntax error: unexpected character");
  }

  private static boolean continuesName(Token token) {
    return isKeyword(token)
        && token.next != null
        && isKeyword(token.next)
        && !CLAUSE_STARTS.contains(word(token.next));
  }

  private static boolean isKeyword(Token token) {
    return token.kind != CCJSqlParserConstants.S_IDENTIFIER && word(token).matches("[A-Z_ ]+");
  }

  private String quote(Token token) {
    String text = isKeyword(token) ? word(token) : text(token).lines().findFirst().orElse("");
    return text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
  }

  private String text(Token token) {
    // A token of several words, such as TIME WITH TIME ZONE, may have comments between them.
    return token.image.contains(" ") ? word(token) : source.slice(start(token), end(token));
  }

  private Origin origin(Token token) {
    return source.origin(start(token), end(token));
  }

  private static String word(Token token) {
    return SPACES.matcher(token.image.strip()).replaceAll(" ").toUpperCase(Locale.ROOT);
  }

  private static String squeezed(String text) {
    return text.replace(" ", "").toUpperCase(Locale.ROOT);
  }

  static int start(Token token) {
    return Math.max(0, token.absoluteBegin - 1);
  }

  private static int end(Token token) {
    return start(token) + (token.image == null ? 0 : token.image.length());
  }
}
