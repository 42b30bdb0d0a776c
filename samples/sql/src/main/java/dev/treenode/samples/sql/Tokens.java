package dev.treenode.samples.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/**
 * Splits a text into tokens, checks how deeply they nest, and finds the parentheses that enclose a
 * query. The parser could find those only by reading ahead again at each level.
 */
final class Tokens {
  static final int MAX_PARENTHESES = 200;
  static final int MAX_CASES = 500;

  private static final Set<Integer> BEFORE_UNIT =
      Set.of(SqlLexer.STRING, SqlLexer.INTEGER, SqlLexer.NUMBER);

  final List<CommonToken> all = new ArrayList<>();

  /** Whether the whole text is a query, as opposed to a bare condition. */
  boolean isQuery;

  private final Source source;

  /** The index of the first token in each open parenthesis, and below those 0 for the text. */
  private final Deque<Integer> groups = new ArrayDeque<>(List.of(0));

  private int openCases;
  private String previous = "";

  Tokens(String text, Source source) {
    this.source = source;
    SqlLexer lexer = new SqlLexer(CharStreams.fromString(text));
    for (Token next = lexer.nextToken(); next.getType() != Token.EOF; next = lexer.nextToken()) {
      if (next.getType() == SqlLexer.COMMENT_START) {
        skipComment(next, lexer.getInputStream());
      } else {
        add((CommonToken) next);
      }
    }
  }

  private void add(CommonToken token) {
    String word = token.getText().toUpperCase(Locale.ROOT);
    if (isPlainWord(token, word)) {
      token.setType(SqlLexer.WORD);
      word = "";
    }
    if (previous.equals("CURRENT") && word.matches("DATE|TIME|TIMESTAMP")) {
      all.get(all.size() - 1).setType(SqlParser.CURRENT);
    }
    all.add(token);
    previous = word;
    int first = groups.getFirst();
    switch (word) {
      case "(" -> groups.push(all.size());
      case ")" -> {
        if (groups.size() > 1) {
          groups.pop();
        }
      }
      case "CASE" -> openCases++;
      case "END" -> openCases--;
      case "SELECT", "WITH" -> markQueryIf(first == all.size() - 1);
      case "UNION", "INTERSECT", "EXCEPT", "ORDER", "LIMIT", "OFFSET", "FETCH" ->
          markQueryIf(all.get(first).getText().equals("("));
      case "'", "\"" -> throw source.error(token, "this " + word + " is never closed");
      default -> {}
    }
    if (groups.size() - 1 > MAX_PARENTHESES) {
      throw source.error(token, "parentheses are nested more than " + MAX_PARENTHESES + " deep");
    }
    if (openCases > MAX_CASES) {
      throw source.error(token, "CASE is nested more than " + MAX_CASES + " deep");
    }
  }

  /** No word after a dot or AS is a keyword, and DAY is one only where it may be a unit. */
  private boolean isPlainWord(Token token, String word) {
    if (previous.equals(".") || previous.equals("AS")) {
      return word.matches("[A-Z_]+");
    }
    return token.getType() == SqlLexer.UNIT
        && !previous.equals("TO")
        && !previous.equals("INTERVAL")
        && (all.isEmpty() || !BEFORE_UNIT.contains(all.get(all.size() - 1).getType()));
  }

  private void markQueryIf(boolean holdsQuery) {
    if (holdsQuery && groups.size() == 1) {
      isQuery = true;
    } else if (holdsQuery) {
      all.get(groups.getFirst() - 1).setType(SqlParser.QUERY_OPEN);
    }
  }

  private void skipComment(Token start, CharStream input) {
    if (!start.getText().equals("/*")) {
      throw source.error(start, "a hint in a comment is not supported");
    }
    for (int open = 1; open > 0; input.consume()) {
      int next = input.LA(1);
      if (next == CharStream.EOF) {
        throw source.error(start, "this comment is never closed");
      }
      if ((next == '/' && input.LA(2) == '*') || (next == '*' && input.LA(2) == '/')) {
        open += next == '/' ? 1 : -1;
        input.consume();
      }
    }
  }
}
