package dev.treenode.samples.sql;

import dev.treenode.TreeNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** From SQL text to trees and back. {@link Optimiser} rewrites them in between. */
public final class Sql {
  private Sql() {}

  /**
   * Parses a query to a {@link Plan}, or a bare condition to an {@link Expr}.
   *
   * @throws SqlException if the text is wrong, or uses something that is not supported
   */
  public static TreeNode<?> parse(String sql) {
    TreeNode<?> tree = Syntax.read(sql);
    Checks.check(tree);
    return tree;
  }

  /**
   * Parses a query.
   *
   * @throws SqlException as {@link #parse} does, and for a bare condition
   */
  public static Plan parseQuery(String sql) {
    TreeNode<?> tree = parse(sql);
    if (tree instanceof Plan plan) {
      return plan;
    }
    throw new SqlException(tree.meta().origin(), "this is a condition, not a query");
  }

  /** Writes a plan from {@link #parseQuery} or the {@link Optimiser} as standard SQL. */
  public static String write(Plan plan) {
    return PlanWriter.query(plan).render();
  }

  /** Writes an expression as standard SQL. */
  public static String write(Expr expr) {
    return PlanWriter.EXPRESSIONS.condition(expr).render();
  }

  /** Returns the reports on a web shop in {@code queries.sql}, which is in this jar. */
  public static List<String> exampleQueries() {
    try (InputStream in = Objects.requireNonNull(Sql.class.getResourceAsStream("queries.sql"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).transform(Sql::statements);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> statements(String script) {
    return Pattern.compile(";\\s*").splitAsStream(script).toList();
  }
}
