package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.treenode.rules.RuleExecutor;
import dev.treenode.samples.sql.Database.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs queries as written and as optimised, on each database. */
@ParameterizedClass
@EnumSource(Engine.class)
class SameRowsTest {
  private static final int SEEDS = Integer.getInteger("seeds", 200);

  private static Database database;

  @Parameter Engine engine;

  @BeforeParameterizedClassInvocation
  static void open(Engine engine) throws SQLException {
    database = new Database(engine, RandomQueries.SCHEMA);
  }

  @AfterParameterizedClassInvocation
  static void close() throws SQLException {
    database.close();
  }

  @Test
  void randomQueriesKeepTheirRows() {
    Set<String> fired = new HashSet<>();
    RuleExecutor<Plan> optimiser =
        Optimiser.QUERIES.withTrace(change -> fired.add(change.rule().name()));
    List<String> withRows = new ArrayList<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      // H2 has no FULL JOIN.
      String query = new RandomQueries(seed, engine == Engine.DUCKDB).query();
      Plan parsed = Sql.parseQuery(query);
      Plan plan = seed % 2 == 0 ? parsed : Optimiser.resolve(parsed, RandomQueries.TABLES);
      if (plan != parsed) {
        fired.add(ColumnResolution.RULE.name());
      }
      String optimised = Sql.write(optimiser.execute(plan));
      List<String> expected;
      try {
        expected = database.rows(query, false);
      } catch (SQLException rejectedAsWritten) {
        continue;
      }
      String context = "seed %s\n%s\n%s".formatted(seed, query, optimised);
      assertWithMessage("%s", context)
          .that(assertDoesNotThrow(() -> database.rows(optimised, false), context))
          .isEqualTo(expected);
      if (!expected.isEmpty()) {
        withRows.add(query);
      }
    }
    assertThat(withRows.size()).isGreaterThan(SEEDS / 5);
    assertThat(withRows.stream().anyMatch(query -> query.contains(" FULL ")))
        .isEqualTo(engine == Engine.DUCKDB);
    assertWithMessage("rules that fired").that(fired).hasSize(12);
  }

  @Test
  void randomConditionsKeepAllThreeTruthValues() throws SQLException {
    for (int seed = 0; seed < SEEDS / 4; seed++) {
      String condition = new RandomQueries(seed, false).condition();
      String optimised = Optimised.sql(condition);
      assertWithMessage("seed %s\n%s\n%s", seed, condition, optimised)
          .that(database.rows("SELECT " + optimised + " FROM t", true))
          .isEqualTo(database.rows("SELECT " + condition + " FROM t", true));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT a, b FROM t ORDER BY 1 + 1, a DESC",
        "SELECT COUNT(*) > 0 OR TRUE FROM t",
        "SELECT COUNT(*) FROM t WHERE FALSE HAVING TRUE",
        "SELECT NOT p AS p FROM t ORDER BY p AND TRUE, 1",
        "SELECT * FROM (SELECT a, b FROM t WHERE b <> 0) x WHERE a / b > 0 ORDER BY 1",
        "SELECT * FROM (SELECT a FROM t ORDER BY a DESC LIMIT 2) x WHERE a < 3",
        "SELECT * FROM (SELECT COUNT(*) AS n, 1 AS k FROM t) x WHERE k = 2",
        "SELECT * FROM (SELECT STDDEV_POP(a) AS n, 1 AS k FROM t) x WHERE k = 2",
        "SELECT a FROM t WHERE EXISTS (SELECT 1 FROM (SELECT b FROM u) x WHERE a = 3) ORDER BY 1",
        "SELECT t_only FROM t LEFT JOIN u ON t.a = u.a WHERE u_only IS NULL ORDER BY 1",
        "SELECT t.a, u.a FROM t RIGHT JOIN u USING (b) WHERE u.a > 0 ORDER BY 1, 2",
        "SELECT (3000000000 - 2999999999) * 2147483647 * a FROM t ORDER BY 1",
        "SELECT 0.1 + 0.2, 1.50 * 2, 7 / 2, -7 % 2, 1 / 3.0, 1 - -1, -(-2147483647), 1e1 + 1",
        "SELECT 'a\\''b' || '\n\n\n;' || '/*', \"c.d\" FROM t ORDER BY 2",
        "SELECT a FROM t UNION SELECT a FROM u INTERSECT SELECT a FROM v ORDER BY 1 LIMIT 3",
        "(SELECT a FROM t ORDER BY a DESC LIMIT 1) UNION ALL (SELECT 1 + 1) ORDER BY 1",
        "SELECT a, b FROM t ORDER BY (2), a DESC",
        "SELECT a, b FROM t ORDER BY +2, a DESC",
        "SELECT b AS a FROM t ORDER BY (a), t.a",
        "SELECT - -1, + -a, - + - a, 6 / 2, 1 + 2 || '3', 2 * 3 || 'x' || (1 + 1) FROM t ORDER BY 2",
        "SELECT * FROM (SELECT a, b FROM t) x (b, a) WHERE a > 1 ORDER BY 1",
        "SELECT * FROM (SELECT * FROM u) x (b, a, c, d, e, f) WHERE x.a > 1 ORDER BY 1",
        "SELECT x.a FROM u x (b, a, c, d, e, f), v WHERE x.a > 1 ORDER BY 1",
        "WITH w (b, a) AS (SELECT a, b FROM t) SELECT * FROM w WHERE a > 1 ORDER BY 1",
      })
  void knownTrapsKeepTheirRowsInOrder(String query) throws SQLException {
    assertThat(database.rows(Optimised.sql(query), true)).isEqualTo(database.rows(query, true));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT NOT (a IS NULL) FROM t GROUP BY a IS NULL ORDER BY 1",
        "SELECT a IS NOT NULL, NOT a IS NOT NULL FROM t GROUP BY a IS NOT NULL ORDER BY 1",
        "SELECT NOT (a IN (1, 2)), COUNT(*) FROM t GROUP BY a IN (1, 2) ORDER BY 1",
        "SELECT NOT (s LIKE 'a%') FROM t GROUP BY s LIKE 'a%' ORDER BY NOT (s LIKE 'a%')",
        "SELECT COUNT(*) FROM t GROUP BY a BETWEEN 1 AND 2 HAVING NOT (a BETWEEN 1 AND 2)",
        "SELECT NOT (p IS TRUE) FROM t GROUP BY p IS TRUE ORDER BY 1",
        "SELECT a % 2 || 'x' FROM t GROUP BY a % 2 ORDER BY 1",
      })
  void anExpressionStillMatchesItsGroupingKey(String query) throws SQLException {
    assumeTrue(engine == Engine.DUCKDB, "H2 finds no computed key inside a larger expression");
    assertThat(database.rows(Optimised.sql(query), true)).isEqualTo(database.rows(query, true));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT t.a, u.a FROM t FULL JOIN u ON t.a = u.a WHERE t.b IS NULL",
        "SELECT t.a, u.a FROM t FULL JOIN u ON t.a = u.a WHERE u.b IS NULL AND 1 = 1",
        "SELECT t.a, u.a FROM t FULL JOIN u ON t.a = u.a AND t.b > 1 AND u.b > 0",
        "SELECT t.a, u.a FROM t FULL JOIN u ON 1 = NULL",
        "SELECT t.a, v.a FROM t FULL JOIN u ON t.a = u.a JOIN v ON v.a = 2 AND t.b IS NULL",
        "SELECT t.a, v.a FROM t JOIN u ON t.a = u.a AND u.b > 0 FULL JOIN v ON v.a = t.a",
        "SELECT * FROM (SELECT a FROM t FULL JOIN u USING (a)) x WHERE a < 2",
      })
  void fullJoinsKeepTheirRows(String query) throws SQLException {
    assumeTrue(engine == Engine.DUCKDB, "H2 has no FULL JOIN");
    List<String> expected = database.rows(query, false);
    assertThat(expected).isNotEmpty();
    assertThat(database.rows(Optimised.sql(query), false)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM (SELECT %s AS z FROM t) x WHERE z > 1",
        "SELECT * FROM (SELECT %s AS z, a FROM t) x WHERE a + 0 > 1",
        "SELECT * FROM (SELECT %s AS z, a FROM t GROUP BY a) x WHERE a > 1",
      })
  void aSequenceAdvancesAsItDidBefore(String template) throws SQLException {
    String query = template.formatted(engine == Engine.H2 ? "q.NEXTVAL" : "nextval('q')");
    String script =
        (engine == Engine.H2 ? "SET MODE Oracle;" : "")
            + RandomQueries.SCHEMA
            + "CREATE SEQUENCE q;";
    try (Database before = new Database(engine, script);
        Database after = new Database(engine, script)) {
      assertThat(after.rows(Optimised.sql(query), false)).isEqualTo(before.rows(query, false));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 / 0",
        "1 % (1 - 1)",
        "2147483647 + 1",
        "-2147483648 / -1",
        "9223372036854775807 * 2"
      })
  void arithmeticThatFailsStillFails(String arithmetic) {
    String query = "SELECT " + arithmetic;
    String expected = outcome(query);
    // DuckDB has a value for some of these, which must stay the same.
    if (engine == Engine.H2) {
      assertThat(expected).isAnyOf("22003", "22012");
    }
    assertThat(outcome(Optimised.sql(query))).isEqualTo(expected);
  }

  private static String outcome(String query) {
    try {
      return database.rows(query, true).toString();
    } catch (SQLException e) {
      return String.valueOf(e.getSQLState());
    }
  }

  @Test
  void theExampleQueriesAreImprovedAndKeepTheirRows() throws SQLException, IOException {
    try (Database shop =
        new Database(engine, Files.readString(Path.of("src/test/resources/shop.sql")))) {
      assertThat(Sql.exampleQueries()).hasSize(5);
      for (String query : Sql.exampleQueries()) {
        List<String> expected = shop.rows(query, true);
        String optimised = Optimised.sql(query);
        assertWithMessage(query).that(expected).isNotEmpty();
        assertThat(optimised).isNotEqualTo(Sql.write(Sql.parseQuery(query)));
        assertThat(shop.rows(optimised, true)).isEqualTo(expected);
      }
    }
  }
}
