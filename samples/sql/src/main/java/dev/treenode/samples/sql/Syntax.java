package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.TreeNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.jspecify.annotations.Nullable;

/** The base of the parser that ANTLR generates from {@code Sql.g4}: its errors and positions. */
abstract class Syntax extends Parser {
  private static final long STACK_BYTES = 16 << 20;

  Source source = new Source("");

  Syntax(TokenStream tokens) {
    super(tokens);
  }

  /** Parses on a thread of its own, whose stack holds the deepest text that is allowed. */
  static TreeNode<?> read(String text) {
    Executor deepStack = task -> new Thread(null, task, "sql-parser", STACK_BYTES).start();
    try {
      return CompletableFuture.supplyAsync(() -> parse(text), deepStack).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof SqlException refusal ? refusal : e;
    }
  }

  private static TreeNode<?> parse(String text) {
    Source source = new Source(text);
    Tokens tokens = new Tokens(text, source);
    if (tokens.all.isEmpty()) {
      throw new SqlException(source.origin(text.length(), text.length()), "there is no query");
    }
    SqlParser parser = new SqlParser(new CommonTokenStream(new ListTokenSource(tokens.all)));
    parser.source = source;
    parser.setBuildParseTree(false);
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    Expr condition = tokens.isQuery ? null : parser.wholeCondition().it.node;
    parser.reset();
    // A query in parentheses is a query, not a condition that happens to be a subquery.
    return condition == null || condition instanceof Expr.Subquery
        ? parser.wholeQuery().it.node
        : condition;
  }

  /** Stops at the first error, since ANTLR would recover by skipping text. */
  @Override
  public void notifyErrorListeners(Token token, String message, RecognitionException cause) {
    Token before = _input.get(Math.max(0, token.getTokenIndex() - 1));
    if (token.getType() == Token.EOF) {
      throw source.error(token, "syntax error: the text ends too soon");
    }
    if (before.getText().equals(";") && !before.equals(token)) {
      throw source.error(token, "a second statement is not supported");
    }
    // In TOP 1 the parser takes TOP for a column, and only then fails.
    throw source.refusal(before.getType() == SqlLexer.DIALECT ? before : token);
  }

  /** Returns the position of all that has been read from a token on. */
  Meta since(Token first) {
    return Meta.of(source.origin(first, _input.LT(-1)));
  }

  /** Returns the text read from a token on, with one space wherever it had spaces or comments. */
  String written(Token first) {
    StringBuilder text = new StringBuilder();
    for (int i = first.getTokenIndex(); i < _input.index(); i++) {
      boolean gap =
          !text.isEmpty() && _input.get(i).getStartIndex() > _input.get(i - 1).getStopIndex() + 1;
      text.append(gap ? " " : "").append(_input.get(i).getText());
    }
    return text.toString();
  }

  String keywords(Token first) {
    return written(first).toUpperCase(Locale.ROOT);
  }

  static <T, R> List<R> each(List<T> parts, Function<T, R> node) {
    return parts.stream().map(node).toList();
  }

  static <T, R> Optional<R> maybe(@Nullable T part, Function<T, R> node) {
    return Optional.ofNullable(part).map(node);
  }
}
