package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The two rules that use their place. */
class ColumnRulesTest {
  private static final Schema SCHEMA =
      new Schema(Map.of("t", List.of("a", "k"), "u", List.of("b", "k")));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT A, k FROM t JOIN u ON a = b | SELECT t.A, k FROM t INNER JOIN u ON t.a = u.b
          SELECT c, k FROM t AS x (c) | SELECT x.c, x.k FROM t AS x (c)
          SELECT z FROM (SELECT a AS z FROM t) x | SELECT x.z FROM (SELECT t.a AS z FROM t) AS x
          SELECT 1 FROM t WHERE EXISTS (SELECT 1 FROM u WHERE k = a) | SELECT 1 FROM t WHERE EXISTS (SELECT 1 FROM u WHERE u.k = t.a)
          SELECT a FROM t WHERE k > 1 GROUP BY a ORDER BY a | SELECT a FROM t WHERE t.k > 1 GROUP BY a ORDER BY a
          """)
  void aNameGetsItsTable(String query, String expected) {
    assertThat(Sql.write(Optimiser.resolve(Sql.parseQuery(query), SCHEMA))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT k FROM t FULL JOIN u USING (k)",
        "SELECT a FROM t FULL JOIN w USING (a)",
        "SELECT \"a\", missing FROM t",
        "WITH t AS (SELECT 1 AS c) SELECT a FROM t",
        "SELECT 1 FROM t WHERE EXISTS (SELECT 1 FROM u AS t WHERE a = 1)",
        "SELECT 1 FROM t WHERE EXISTS (SELECT 1 AS a FROM u WHERE a = 1)",
        "SELECT 1 FROM t WHERE EXISTS (SELECT 1 FROM t AS s, (SELECT 1 FROM u WHERE a = 1) x)",
      })
  void aNameInDoubtStays(String query) {
    Plan plan = Sql.parseQuery(query);
    assertThat(Optimiser.resolve(plan, SCHEMA)).isSameInstanceAs(plan);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT a FROM (SELECT a, b FROM (SELECT a, b, c FROM t) x) y | SELECT a FROM (SELECT a FROM (SELECT a FROM t) AS x) AS y
          SELECT q FROM (SELECT a, b + 1 FROM t) x (p, q) | SELECT q FROM (SELECT b + 1 FROM t) AS x (q)
          SELECT COUNT(*) FROM (SELECT a, b FROM t) x | SELECT COUNT(*) FROM (SELECT a FROM t) AS x
          SELECT * FROM u WHERE k IN (SELECT b FROM (SELECT a, b FROM t) x) | SELECT * FROM u WHERE k IN (SELECT b FROM (SELECT b FROM t) AS x)
          """)
  void aColumnThatIsNeverNamedGoes(String query, String expected) {
    assertThat(Optimised.sql(query)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM (SELECT a, b FROM t) x",
        "SELECT a, x FROM (SELECT a, b FROM t) x",
        "SELECT a FROM (SELECT a, b FROM t) x ORDER BY b",
        "SELECT a FROM (SELECT a, b FROM t) x JOIN u USING (b)",
        "SELECT a FROM (SELECT a, b FROM t) x WHERE EXISTS (SELECT 1 FROM u WHERE b = 1)",
        "SELECT a FROM (SELECT DISTINCT a, b FROM t) x",
        "SELECT a FROM (SELECT a, b FROM t GROUP BY 1, 2) x",
        "SELECT a FROM (SELECT 1 AS a, COUNT(*) AS n FROM t) x",
        "SELECT a FROM (SELECT b + 1 AS c, c * 2 AS a FROM t) x",
      })
  void aColumnThatMayMatterStays(String query) {
    Plan plan = Sql.parseQuery(query);
    assertThat(ColumnPruning.RULE.apply(plan)).isSameInstanceAs(plan);
  }
}
