package dev.treenode.samples.sql;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.CCJSqlParserUtil;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.Token;
import net.sf.jsqlparser.parser.TokenMgrException;

/**
 * What JSqlParser makes of a text.
 *
 * @param root a statement, or an {@link Expression} for a bare condition
 */
record Syntax(Object root, Tokens tokens) {
  private static final int TIME_LIMIT_SECONDS = 10;
  private static final long STACK_BYTES = 8 << 20;

  /** Parses on a thread of its own, since JSqlParser recurses and backtracks without bound. */
  static Syntax parse(Source source) {
    String masked = source.masked();
    if (masked.isBlank()) {
      throw source.error(0, "there is no query");
    }
    CCJSqlParser statement = CCJSqlParserUtil.newParser(masked);
    CCJSqlParser condition = CCJSqlParserUtil.newParser(masked);
    FutureTask<Syntax> task = new FutureTask<>(() -> either(source, statement, condition));
    Thread thread = new Thread(null, task, "sql-parser", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(TIME_LIMIT_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof SqlException refusal
          ? refusal
          : source.error(0, "JSqlParser failed with " + e.getCause());
    } catch (TimeoutException e) {
      throw source.error(0, "the text was not parsed in " + TIME_LIMIT_SECONDS + " seconds");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw source.error(0, "parsing was interrupted");
    } finally {
      statement.interrupted = true;
      condition.interrupted = true;
    }
  }

  /** If the text is neither, the error is that of the reading which got further. */
  private static Syntax either(Source source, CCJSqlParser statement, CCJSqlParser condition) {
    try {
      return attempt(source, statement, statement::Statement);
    } catch (SqlException asStatement) {
      try {
        return attempt(source, condition, () -> wholeCondition(condition));
      } catch (SqlException asCondition) {
        throw offset(asCondition) >= offset(asStatement) ? asCondition : asStatement;
      }
    }
  }

  private static Expression wholeCondition(CCJSqlParser parser) throws ParseException {
    Expression condition = parser.Expression();
    int next = parser.getToken(1).kind;
    if (next != CCJSqlParserConstants.EOF && next != CCJSqlParserConstants.ST_SEMICOLON) {
      throw new ParseException();
    }
    return condition;
  }

  private static Syntax attempt(Source source, CCJSqlParser parser, Production production) {
    Token head = parser.token;
    try {
      Object root = production.parse();
      parser.getToken(1);
      return new Syntax(root, new Tokens(source, head));
    } catch (ParseException e) {
      throw new Tokens(source, lastGoodToken(parser, e)).syntaxError();
    } catch (TokenMgrException e) {
      Token last = head;
      while (last.next != null) {
        last = last.next;
      }
      throw new Tokens(source, last).lexicalError();
    } catch (StackOverflowError e) {
      throw source.error(Tokens.start(parser.token), Tokens.TOO_DEEP);
    } catch (RuntimeException e) {
      // Some of JSqlParser's constructors refuse what its grammar accepts.
      throw source.error(Tokens.start(parser.token), "JSqlParser cannot read this");
    }
  }

  private static Token lastGoodToken(CCJSqlParser parser, ParseException e) {
    return e.currentToken != null ? e.currentToken : parser.token;
  }

  private static int offset(SqlException e) {
    return e.origin().startOffset().orElseThrow();
  }

  private interface Production {
    Object parse() throws ParseException;
  }
}
