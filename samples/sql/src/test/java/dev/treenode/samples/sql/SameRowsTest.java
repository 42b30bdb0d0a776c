package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.rules.RuleExecutor;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs queries on H2 as written and as optimised. */
class SameRowsTest {
  private static final int SEEDS = Integer.getInteger("seeds", 300);

  private static Database database;

  @BeforeAll
  static void open() throws SQLException {
    database = new Database(RandomQueries.SCHEMA);
  }

  @AfterAll
  static void close() throws SQLException {
    database.close();
  }

  @Test
  void randomQueriesKeepTheirRows() throws SQLException {
    Set<String> fired = new HashSet<>();
    RuleExecutor<Plan> optimiser =
        Optimiser.QUERIES.withTrace(change -> fired.add(change.rule().name()));
    int withRows = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      String query = new RandomQueries(seed).query();
      List<String> expected;
      try {
        expected = database.rows(query, false);
      } catch (SQLException rejectedByH2) {
        continue;
      }
      String optimised = Sql.write(optimiser.execute(Sql.parseQuery(query)));
      assertWithMessage("seed %s\n%s\n%s", seed, query, optimised)
          .that(database.rows(optimised, false))
          .isEqualTo(expected);
      withRows += expected.isEmpty() ? 0 : 1;
    }
    assertThat(withRows).isGreaterThan(SEEDS / 5);
    assertWithMessage("rules that fired").that(fired).hasSize(10);
  }

  @Test
  void randomConditionsKeepAllThreeTruthValues() throws SQLException {
    for (int seed = 0; seed < SEEDS / 4; seed++) {
      String condition = new RandomQueries(seed).condition();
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
      })
  void knownTrapsKeepTheirRowsInOrder(String query) throws SQLException {
    assertThat(database.rows(Optimised.sql(query), true)).isEqualTo(database.rows(query, true));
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
    String optimised = Optimised.sql("SELECT " + arithmetic);
    SQLException error = assertThrows(SQLException.class, () -> database.rows(optimised, true));
    assertThat(error.getSQLState()).isAnyOf("22003", "22012");
  }

  @Test
  void theExampleQueriesAreImprovedAndKeepTheirRows() throws SQLException {
    try (Database shop = new Database("RUNSCRIPT FROM 'classpath:shop.sql'")) {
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
