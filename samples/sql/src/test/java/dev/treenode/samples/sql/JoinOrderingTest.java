package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.treenode.samples.sql.Database.Engine;
import dev.treenode.samples.sql.Plan.Join;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class JoinOrderingTest {
  private static final int SEEDS = Integer.getInteger("seeds", 150);
  private static final RowCounts COUNTS =
      new RowCounts(Map.of("t", 10L, "u", 1000L, "v", 100_000L));

  private static Plan optimised(String query) {
    return Optimiser.QUERIES.execute(Sql.parseQuery(query));
  }

  private static String ordered(String query) {
    return Sql.write(Optimiser.orderJoins(optimised(query), COUNTS));
  }

  @Test
  void aCrossProductIsAvoidedAndAStarKeepsItsColumnOrder() {
    assertThat(ordered("SELECT * FROM t, v, u WHERE t.a = u.a AND u.b = v.b"))
        .isEqualTo(
            "SELECT t.*, v.*, u.* FROM v INNER JOIN (u INNER JOIN t ON t.a = u.a) ON u.b = v.b");
  }

  @Test
  void anOuterJoinMovesAsAWholeAndIsOrderedInside() {
    assertThat(
            ordered(
                "SELECT 1 FROM t x LEFT JOIN (t JOIN u ON t.a = u.a) ON x.a = t.a JOIN v ON v.b = x.b"))
        .isEqualTo(
            "SELECT 1 FROM v INNER JOIN (t AS x LEFT JOIN (u INNER JOIN t ON t.a = u.a) ON x.a = t.a) ON v.b = x.b");
  }

  @Test
  void subqueriesAreOrderedToo() {
    String inner = "(SELECT t.a FROM t JOIN u ON t.a = u.a)";
    String better = "(SELECT t.a FROM u INNER JOIN t ON t.a = u.a)";
    assertThat(ordered("SELECT x.a FROM " + inner + " x WHERE EXISTS " + inner))
        .isEqualTo("SELECT x.a FROM " + better + " AS x WHERE EXISTS " + better);
  }

  @Test
  void everyJoinKeepsAPosition() {
    Plan plan = Optimiser.orderJoins(optimised("SELECT 1\nFROM t, v, u WHERE t.a = u.a"), COUNTS);
    assertThat(plan.collect(Join.class, join -> join.meta().origin().line().orElse(0)))
        .containsExactly(2, 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM u JOIN t ON t.a = u.a",
        "SELECT * FROM t LEFT JOIN u ON t.a = u.a",
        "SELECT * FROM t JOIN unknown u ON t.a = u.a",
        "SELECT * FROM t JOIN u ON t_only = u.a",
        "SELECT * FROM t JOIN u ON t.a / u.a > 0",
        "SELECT * FROM t JOIN u ON t.a = u.a AND u.b = ?",
        "SELECT * FROM t JOIN u ON t.a = u.a JOIN v USING (b)",
        "SELECT * FROM t, (SELECT t.a) x, u",
        "SELECT * FROM t, u, (SELECT 1)",
        "SELECT COLUMNS('a') FROM t, u",
        "SELECT t.a FROM t, u ORDER BY COLUMNS('a')",
        "SELECT (SELECT 1 FROM t JOIN u ON t.a = v.a JOIN v ON v.a = u.a) FROM v",
      })
  void theseKeepTheirOrder(String query) {
    Plan plan = optimised(query);
    assertThat(Optimiser.orderJoins(plan, COUNTS)).isSameInstanceAs(plan);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void randomJoinsKeepTheirRowsAndColumns(Engine engine) throws SQLException {
    int reordered = 0;
    try (Database database = new Database(engine, RandomQueries.SCHEMA)) {
      for (int seed = 0; seed < SEEDS; seed++) {
        Random random = new Random(seed);
        // H2 has no FULL JOIN.
        boolean full = engine == Engine.DUCKDB;
        String query = seed % 3 == 0 ? new RandomQueries(seed, full).query() : joins(random, full);
        Plan before = optimised(query);
        List<Long> sizes =
            random.longs(3, 0, 7).mapToObj(n -> (long) Math.pow(10, (double) n) - 1).toList();
        Plan after =
            Optimiser.orderJoins(
                before,
                new RowCounts(Map.of("t", sizes.get(0), "u", sizes.get(1), "v", sizes.get(2))));
        if (after == before) {
          continue;
        }
        List<String> expected;
        try {
          expected = database.rows(query, false);
        } catch (SQLException rejectedAsWritten) {
          continue;
        }
        String context = "seed %s\n%s\n%s".formatted(seed, query, Sql.write(after));
        assertWithMessage("%s", context)
            .that(assertDoesNotThrow(() -> database.rows(Sql.write(after), false), context))
            .isEqualTo(expected);
        reordered += expected.isEmpty() ? 0 : 1;
      }
    }
    assertThat(reordered).isGreaterThan(SEEDS / 5);
  }

  /** Returns a query of three to five tables, with mostly inner joins and often a star. */
  private static String joins(Random random, boolean full) {
    int tables = 3 + random.nextInt(3);
    String items = List.of("*", "r1.s, *", "r2.*, r0.a", "COUNT(*)").get(random.nextInt(4));
    String where = random.nextBoolean() ? " WHERE " + test(random, 0, 1, tables) : "";
    return "SELECT " + items + " FROM " + from(random, 0, tables, full) + where;
  }

  private static String from(Random random, int first, int end, boolean full) {
    if (end - first == 1) {
      return "tuv".charAt(random.nextInt(3)) + " r" + first;
    }
    int middle = random.nextInt(3) == 0 ? random.nextInt(first + 1, end) : end - 1;
    String kind =
        List.of("INNER", "INNER", "INNER", "INNER", "CROSS", "LEFT", "RIGHT", "FULL")
            .get(random.nextInt(full ? 8 : 7));
    List<String> tests = new ArrayList<>(List.of(test(random, first, middle, end)));
    if (random.nextInt(3) == 0) {
      tests.add(test(random, first, middle, end));
    }
    return (end - middle == 1 ? "%s %s JOIN %s" : "%s %s JOIN (%s)")
            .formatted(from(random, first, middle, full), kind, from(random, middle, end, full))
        + (kind.equals("CROSS") ? "" : " ON " + String.join(" AND ", tests));
  }

  private static String test(Random random, int first, int middle, int end) {
    List<String> forms =
        List.of(
            "r%1$d.a = r%2$d.a",
            "r%1$d.a = r%2$d.b",
            "r%1$d.b <= r%2$d.a",
            "(r%1$d.a = r%2$d.a OR r%3$d.p)",
            "r%3$d.b IS NOT NULL",
            "r%1$d.b IS NOT DISTINCT FROM r%2$d.b");
    return forms
        .get(random.nextInt(forms.size()))
        .formatted(
            random.nextInt(first, middle), random.nextInt(middle, end), random.nextInt(first, end));
  }
}
