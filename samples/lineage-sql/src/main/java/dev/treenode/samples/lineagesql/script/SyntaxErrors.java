package dev.treenode.samples.lineagesql.script;

import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineagesql.script.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.parser.SqlParserPos;

/**
 * Says what is wrong with a statement that does not parse. After a stray quote any name or text may
 * be part of a password, so only reserved words and symbols are quoted.
 */
public final class SyntaxErrors {
  // The parser looks ahead, and so may stop a few tokens from the one that is at fault.
  private static final int[] NEARBY = {0, 1, 2, -1, -2, 3, 4, -3, -4};
  private static final Set<String> CLAUSE_WORDS =
      Set.of(
          "SELECT FROM WHERE HAVING JOIN ON AS AND OR NOT BY CASE WHEN THEN ELSE INTO"
              .split(" ", -1));

  private final PreparedStatement statement;
  private final Function<String, SqlParser> parsers;

  private SyntaxErrors(PreparedStatement statement, Function<String, SqlParser> parsers) {
    this.statement = statement;
    this.parsers = parsers;
  }

  public static PlanException explain(
      PreparedStatement statement, SqlParseException failure, Function<String, SqlParser> parsers) {
    return new SyntaxErrors(statement, parsers).explain(failure);
  }

  private PlanException explain(SqlParseException failure) {
    int at = indexOf(statement, failure);
    List<Token> tokens = statement.tokens();
    for (int distance : NEARBY) {
      int index = at + distance;
      if (index >= 0 && index < tokens.size()) {
        Optional<String> advice = advice(index, at);
        if (advice.isPresent()) {
          return error(tokens.get(index), advice.get());
        }
      }
    }
    Token token = tokens.get(at);
    String message = String.valueOf(failure.getMessage());
    if (token.isPrivate()) {
      return error(
          token,
          "at column %d, in an option or a variable's value; options are written 'key' = 'value', with commas between"
              .formatted(token.column()));
    }
    if (message.startsWith("Encountered \"<EOF>\"")) {
      return error(
          token,
          token.is("BEGIN") ? "this statement set has no END" : "the statement ends too early");
    }
    // A message in the parser's own words, such as that a query is out of place, quotes nothing.
    String firstLine = message.lines().findFirst().orElse("");
    boolean quotesNothing = firstLine.matches("[\\w ,.-]+") && !firstLine.contains("line ");
    return error(token, quotesNothing ? firstLine : encountered(token));
  }

  private Optional<String> advice(int index, int failedAt) {
    Token token = statement.tokens().get(index);
    int first = token.text().isEmpty() ? ' ' : token.text().codePointAt(0);
    if (token.kind() == Kind.SYMBOL && (first > '~' || first < ' ')) {
      return Optional.of("Encountered the " + inWords(first) + " at column " + token.column());
    }
    if (!token.isPrivate()
        && isReserved(token)
        && !isClauseWord(index)
        && getsFurtherInBackquotes(index, failedAt)) {
      return Optional.of(
          "%s is a reserved word in Flink 2; if it is a name here, put it in backquotes: `%s`"
              .formatted(token.text(), token.text()));
    }
    return Optional.empty();
  }

  /** In a query these mean what they say, even where a name would parse. */
  private boolean isClauseWord(int index) {
    List<Token> tokens = statement.tokens();
    return CLAUSE_WORDS.contains(tokens.get(index).upperCase())
        && tokens.stream().anyMatch(token -> token.is("SELECT"));
  }

  private boolean getsFurtherInBackquotes(int index, int failedAt) {
    List<Token> tokens = new ArrayList<>(statement.tokens());
    tokens.set(index, tokens.get(index).with(Kind.QUOTED, "`" + tokens.get(index).text() + "`"));
    PreparedStatement quoted = new PreparedStatement(statement.source(), tokens, false);
    try {
      parsers.apply(quoted.sql()).parseStmt();
      return true;
    } catch (SqlParseException later) {
      // A keyword that is taken for a name also lets the parser pass an alias after it.
      int next = indexOf(quoted, later);
      return next > Math.max(index, failedAt) + 4
          || (next > Math.max(index, failedAt) && isSameFault(tokens, next));
    }
  }

  /** Tells whether the parser has only gone on to another reserved word. */
  private boolean isSameFault(List<Token> tokens, int index) {
    return tokens.subList(index, Math.min(tokens.size(), index + 3)).stream()
        .anyMatch(this::isReserved);
  }

  private boolean isReserved(Token token) {
    return token.kind() == Kind.WORD
        && parsers.apply("").getMetadata().isReservedWord(token.upperCase());
  }

  private String encountered(Token token) {
    String what =
        token.kind() == Kind.SYMBOL || isReserved(token)
            ? "\"" + token.text() + "\""
            : token.kind() == Kind.STRING ? "a quoted text" : "a name or number";
    return "Encountered " + what + " at column " + token.column();
  }

  private PlanException error(Token at, String problem) {
    return statement.source().error(at, "syntax error: " + problem);
  }

  private static int indexOf(PreparedStatement statement, SqlParseException failure) {
    SqlParserPos at = failure.getPos() == null ? SqlParserPos.ZERO : failure.getPos();
    return statement.indexAt(at.getLineNum(), at.getColumnNum());
  }

  static String inWords(int character) {
    String name = String.valueOf(Character.getName(character)).toLowerCase(Locale.ROOT);
    return "%s (U+%04X)".formatted(name, character);
  }
}
