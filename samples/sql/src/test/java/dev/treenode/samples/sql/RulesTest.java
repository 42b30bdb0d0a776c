package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Scan;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case is an input and, after an arrow, its result. With no arrow, nothing may change. */
class RulesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a > 1 + 2 AND TRUE -> a > 3",
        "a = 0.1 + 0.2 * 2 -> a = 0.5",
        "a = 3 - 7 % 4 -> a = 0",
        "a = - -1 + +2 -> a = 3",
        "s = (1 + 2) || 3 -> s = 3 || 3",
        "s = (1 + 1) * 2 || 3 -> s = 2 * 2 || 3",
        "s = 1 + 2 || 3",
        "s = 'a' || 'b' || 2 % 3",
        "s = 'a' || (1 + 2 || 3)",
        "a = 6 / 2",
        "a - (1 - 2) > -(3) -> a - -1 > -3",
        "s = 'it''' || 's' -> s = 'it''s'",
        "1 = 1.0 -> TRUE",
        "'a' = 'b' -> FALSE",
        "a = NULL -> NULL",
        "2 IN (1, NULL) -> NULL",
        "1 NOT IN (1, NULL) -> FALSE",
        "3 BETWEEN NULL AND 2 -> FALSE",
        "NULL IS NOT DISTINCT FROM NULL -> TRUE",
        "SELECT 1 = NULL -> SELECT CAST(NULL AS BOOLEAN)",
        "a = 7 / 2",
        "a = 1.0 / 4",
        "a = 1 / 0",
        "a = 2147483647 + 1",
        "a = 3000000000 - 2999999999",
        "a = -(2147483648)",
        "a = 1e0 + 1.",
        "'a' = 'A' OR 'a' = 'a ' OR 'a' < 'b'",
        "COUNT(*) = NULL",
      })
  void constantsFoldOnlyWhereValueAndTypeAreCertain(String example) {
    check(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "p AND (q AND p) AND NOT FALSE -> p AND q",
        "NOT (a < 1 OR NOT b IS NULL) -> a >= 1 AND b IS NULL",
        "p AND NULL AND FALSE -> FALSE",
        "p AND NULL",
        "p OR NOT p",
        "a = a",
        "RAND() < 0.5 AND RAND() < 0.5",
        "a = ? OR a = ? OR TRUE",
        "NOT (a > ALL (SELECT b FROM u))",
        "SELECT a FROM t WHERE p OR NULL -> SELECT a FROM t WHERE p",
        "SELECT a FROM t WHERE (p OR NULL) IS NULL",
        "SELECT a FROM t WHERE 1 = 1 -> SELECT a FROM t",
        "SELECT 1 FROM t HAVING TRUE",
        "SELECT NOT (a > 1) FROM t GROUP BY a > 1",
        "SELECT NOT (a IS NULL), a IS NOT NULL FROM t GROUP BY a IS NULL",
        "SELECT NOT (a IS NULL) -> SELECT a IS NOT NULL",
        "SELECT (SELECT NOT (t.a > 1)) FROM t GROUP BY t.a > 1",
        "SELECT 1 + 2 + a || s FROM t GROUP BY 1 + 2 + a, s",
        "SELECT a > 1, NOT (a > 1) FROM t GROUP BY (1)",
        "SELECT a, b FROM t ORDER BY (2), +2, ((1)), 2",
        "q.NEXTVAL > 1 AND q.NEXTVAL > 1",
        "q.nextval = NULL OR TRUE",
        "SELECT p AND TRUE FROM t",
        "SELECT a FROM t GROUP BY a, 1 + 1 ORDER BY 1 + 1",
      })
  void booleansSimplifyByThreeValuedLogic(String example) {
    check(example);
  }

  @ParameterizedTest
  @CsvSource({
    "INNER, WHERE, t u", "LEFT, WHERE, t", "RIGHT, WHERE, u", "FULL, WHERE, ''",
    "INNER, AND, t u", "LEFT, AND, u", "RIGHT, AND, t", "FULL, AND, ''",
  })
  void aJoinTakesFiltersOnlyOnTheSidesThatItsKindAllows(String kind, String clause, String sides) {
    String query = "SELECT * FROM t %s JOIN u ON t.a = u.a %s t.b > 1 AND u.b IS NULL";
    Plan plan = Optimiser.QUERIES.execute(Sql.parseQuery(query.formatted(kind, clause)));
    List<String> filtered =
        plan.collect(Filter.class).stream()
            .flatMap(f -> f.child() instanceof Scan s ? s.table().stream() : Stream.empty())
            .map(Name::sql)
            .toList();
    assertThat(String.join(" ", filtered)).isEqualTo(sides);
    assertThat(plan.collectAll(Column.class)).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM t, u WHERE T.a = u.a -> SELECT * FROM t INNER JOIN u ON T.a = u.a",
        "SELECT * FROM t, u WHERE t.b <> 0 AND t.a / t.b > 1"
            + " -> SELECT * FROM (SELECT * FROM t WHERE t.b <> 0) AS t CROSS JOIN u WHERE t.a / t.b > 1",
        "SELECT * FROM t, u RIGHT JOIN v ON p -> SELECT * FROM t CROSS JOIN (u RIGHT JOIN v ON p)",
        "SELECT * FROM t FULL JOIN u ON 1 = 1 -> SELECT * FROM t FULL JOIN u ON TRUE",
        "SELECT * FROM t CROSS JOIN u WHERE a > 1",
        "SELECT * FROM t CROSS JOIN u WHERE t.a > RAND()",
        "SELECT * FROM \"T\" CROSS JOIN u WHERE t.a > 1",
        "SELECT * FROM t CROSS JOIN u WHERE EXISTS (SELECT 1 FROM v WHERE v.a = t.a AND b = 1)",
      })
  void aConditionEntersAJoinOnlyIfItsSideIsCertain(String example) {
    check(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT x FROM (SELECT DISTINCT a AS x FROM t WHERE p ORDER BY x) s WHERE x > 1"
            + " -> SELECT x FROM (SELECT DISTINCT a AS x FROM t WHERE p AND a > 1 ORDER BY x) AS s",
        "SELECT x FROM (SELECT a + 1 AS x FROM t) s WHERE x > 1"
            + " -> SELECT x FROM (SELECT a + 1 AS x FROM t WHERE a + 1 > 1) AS s",
        "SELECT * FROM (SELECT * FROM t) s WHERE s.a > b"
            + " -> SELECT * FROM (SELECT * FROM t WHERE t.a > b) AS s",
        "SELECT * FROM (SELECT a, SUM(b) AS n FROM t GROUP BY a) s WHERE a > 1 AND n > 2"
            + " -> SELECT * FROM (SELECT a, SUM(b) AS n FROM t WHERE a > 1 GROUP BY a) AS s WHERE n > 2",
        "SELECT a FROM t GROUP BY a HAVING a > 1 AND SUM(b) > 2"
            + " -> SELECT a FROM t WHERE a > 1 GROUP BY a HAVING SUM(b) > 2",
        "SELECT * FROM (SELECT a, b + 1, c FROM t) s (b, a) WHERE a > c"
            + " -> SELECT * FROM (SELECT a, b + 1, c FROM t WHERE b + 1 > c) AS s (b, a)",
        "SELECT * FROM (SELECT * FROM t) AS s (b, a) WHERE a > 1",
        "SELECT * FROM (SELECT q.NEXTVAL AS z FROM t) AS x WHERE z > 1",
        "SELECT * FROM (SELECT q.CURRVAL AS z FROM t) AS x WHERE z > 1",
        "SELECT * FROM (SELECT q.NEXTVAL AS z, a FROM t GROUP BY a) AS x WHERE a > 1",
        "SELECT * FROM (SELECT a FROM t) AS x WHERE a > q.NEXTVAL",
        "SELECT b AS a FROM t GROUP BY a HAVING a > 1",
        "SELECT * FROM (SELECT a, b FROM t WHERE b <> 0) AS s WHERE a / b > 1",
        "SELECT * FROM (SELECT RAND() AS r FROM t) AS s WHERE r > 0.5",
        "SELECT * FROM (SELECT a AS \"x\" FROM t) AS s WHERE x > 1",
        "SELECT * FROM t WHERE EXISTS (SELECT 1 FROM (SELECT u.* FROM u CROSS JOIN v) AS s WHERE a = 1)",
      })
  void aConditionEntersASelectOnlyIfItMeansTheSameThere(String example) {
    check(example);
  }

  private static void check(String example) {
    String[] sides = example.split(" -> ", -1);
    assertThat(Optimised.sql(sides[0])).isEqualTo(sides[sides.length - 1]);
  }
}
