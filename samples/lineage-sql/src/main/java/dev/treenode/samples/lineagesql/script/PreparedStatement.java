package dev.treenode.samples.lineagesql.script;

import static java.util.stream.Collectors.joining;

import dev.treenode.samples.lineagesql.script.Token.Kind;
import java.util.List;

/**
 * A statement as Flink is given it. Its tokens keep their places in the file.
 *
 * @param hasOpenText whether a text in one of its expressions still has a variable in it
 */
public record PreparedStatement(Statement source, List<Token> tokens, boolean hasOpenText) {
  public String sql() {
    return tokens.stream().map(Token::text).collect(joining());
  }

  /** Returns the tokens that are not blank. */
  public List<Token> words() {
    return tokens.stream().filter(token -> token.kind() != Kind.BLANK).toList();
  }

  /** Returns {@code file:line} for the start of the statement. */
  public String place() {
    return source.file() + ":" + source.line();
  }

  /** Returns {@code file:line} for a line and column of {@link #sql}. */
  public String place(int line, int column) {
    return source.file() + ":" + tokens.get(indexAt(line, column)).line();
  }

  /** Returns the index of the token at a line and column of {@link #sql}, or of the last token. */
  int indexAt(int line, int column) {
    String sql = sql();
    int offset = 0;
    for (int i = 1; i < line; i++) {
      offset = sql.indexOf('\n', offset) + 1;
    }
    offset += column;
    int index = 0;
    for (; index < tokens.size() - 1 && offset > tokens.get(index).text().length(); index++) {
      offset -= tokens.get(index).text().length();
    }
    return index;
  }
}
