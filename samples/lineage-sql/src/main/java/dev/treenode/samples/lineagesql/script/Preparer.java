package dev.treenode.samples.lineagesql.script;

import dev.treenode.samples.lineagesql.script.Token.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes a statement ready for Flink: fills in its variables, and takes out its options' values. */
public final class Preparer {
  private static final Set<String> BEFORE_OPTIONS =
      Set.of("WITH", "SET", "OPTIONS", "PROPERTIES", "TBLPROPERTIES");
  // Flink parses the text after one of these, so it cannot be left with a variable in it.
  private static final Set<String> BEFORE_TYPED_TEXT =
      Set.of("DATE", "TIME", "TIMESTAMP", "ZONE", "INTERVAL", "X");
  private static final Set<String> WITHOUT_EFFECT =
      Set.of(
          "SELECT",
          "EXPLAIN",
          "SHOW",
          "DESC",
          "DESCRIBE",
          "CALL",
          "ADD",
          "REMOVE",
          "ANALYZE",
          "TRUNCATE",
          "STOP");

  private final Statement statement;
  private final Variables variables;
  private final OptionValues options;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Token> words = new ArrayList<>();
  private final Set<String> missing = new LinkedHashSet<>();
  private Token firstMissing = new Token(Kind.BLANK, "", 0, 0, false);
  private int depthInOptions;
  private boolean hasOpenText;

  private Preparer(Statement statement, Variables variables, OptionValues options) {
    this.statement = statement;
    this.variables = variables;
    this.options = options;
  }

  /** A statement that has no effect comes back empty if it lacks a variable. */
  public static PreparedStatement prepare(
      Statement statement, Variables variables, OptionValues options) {
    Preparer preparer = new Preparer(statement, variables, options);
    Token.scan(statement.sql(), statement.line(), statement.column()).forEach(preparer::add);
    if (preparer.missing.isEmpty()) {
      return new PreparedStatement(statement, preparer.tokens, preparer.hasOpenText);
    }
    if (WITHOUT_EFFECT.contains(preparer.words.get(0).upperCase())) {
      return new PreparedStatement(statement, List.of(), false);
    }
    throw statement.error(preparer.firstMissing, Variables.missing(preparer.missing));
  }

  private void add(Token token) {
    if (token.kind() == Kind.BLANK) {
      tokens.add(token.with(Kind.BLANK, " "));
    } else if (token.kind() == Kind.HINT) {
      tokens.add(token.with(Kind.BLANK, "/*+"));
      String inner = token.text().substring("/*+".length(), token.text().length() - "*/".length());
      Token.scan(inner, token.line(), token.column() + "/*+".length()).forEach(this::add);
      tokens.add(token.with(Kind.BLANK, "*/"));
    } else if (token.kind() == Kind.VARIABLE) {
      addVariable(token);
    } else {
      check(token);
      addWord(
          token.kind() == Kind.STRING
              ? string(token)
              : token.kind() == Kind.QUOTED ? filled(token) : token);
    }
  }

  private void check(Token token) {
    if (token.kind() == Kind.UNCLOSED) {
      String opening = token.text().startsWith("/*") ? "/*" : token.text().substring(0, 1);
      throw statement.error(token, "this " + opening + " is never closed");
    }
    if (token.text().indexOf('\uFFFD') >= 0 || token.text().indexOf('\0') >= 0) {
      throw statement.error(token, "this is not UTF-8 text; save the script as UTF-8");
    }
    int first = token.text().codePointAt(0);
    if (Character.isSpaceChar(first) || Character.getType(first) == Character.FORMAT) {
      throw statement.error(
          token,
          "Flink does not take the %s at column %d for a space; type an ordinary one"
              .formatted(SyntaxErrors.inWords(first), token.column()));
    }
  }

  /** Outside quotes, a variable's value is a piece of SQL. */
  private void addVariable(Token token) {
    boolean hasValue = variables.withoutValue(token.text()).isEmpty();
    if (!hasValue && isSetting()) {
      addWord(token);
    } else if (!hasValue && isOptionValue()) {
      addWord(string(token.with(Kind.STRING, "'" + token.text() + "'")));
    } else if (!hasValue) {
      require(token);
      addWord(token);
    } else {
      if (isOptionValue()) {
        variables.noteOption(before(2).content(), token.text());
      } else if (depthInOptions == 0 && !isSetting()) {
        variables.noteShownToFlink(token.text());
      }
      for (Token part : Token.scan(variables.fill(token.text(), any -> true), 0, 0)) {
        // A value is not searched for further variables.
        Kind kind = part.kind() == Kind.VARIABLE ? Kind.SYMBOL : part.kind();
        add(token.with(kind, part.text()).hidden());
      }
    }
  }

  private Token string(Token token) {
    if (isOptionValue()) {
      variables.noteOption(before(2).content(), token.content());
      String value = variables.fill(token.content(), any -> true);
      return token.withContent(isSetting() ? value : options.referenceTo(value));
    }
    if (depthInOptions > 0 && token.content().equals("connector.type")) {
      // Given this old key, Flink would pass over the stand-in connector.
      return token.withContent("connector.connector");
    }
    if (BEFORE_TYPED_TEXT.contains(before(1).upperCase())) {
      return filled(token);
    }
    // Lineage does not depend on any other text, so a variable may stay in it, and a secret does.
    String text = variables.fill(token.content(), name -> !variables.isSecret(name));
    hasOpenText |= depthInOptions == 0 && !isSetting() && !Variables.in(text).isEmpty();
    return token.withContent(text);
  }

  private Token filled(Token token) {
    require(token);
    variables.noteShownToFlink(token.content());
    return token.withContent(variables.fill(token.content(), any -> true));
  }

  private void require(Token token) {
    firstMissing = missing.isEmpty() ? token : firstMissing;
    missing.addAll(variables.withoutValue(token.text()));
  }

  private void addWord(Token token) {
    if (token.is("(") && (depthInOptions > 0 || BEFORE_OPTIONS.contains(before(1).upperCase()))) {
      depthInOptions++;
    }
    boolean inOptions = depthInOptions > 0 || isSetting();
    tokens.add(inOptions ? token.hidden() : token);
    words.add(token);
    if (token.is(")") && depthInOptions > 0) {
      depthInOptions--;
    }
  }

  private boolean isSetting() {
    return !words.isEmpty() && words.get(0).is("SET");
  }

  private boolean isOptionValue() {
    return (depthInOptions > 0 || isSetting()) && before(1).is("=");
  }

  private Token before(int distance) {
    return words.size() < distance
        ? firstMissing.with(Kind.BLANK, "")
        : words.get(words.size() - distance);
  }
}
