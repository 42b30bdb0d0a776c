package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Origin;
import dev.treenode.TreeNode;
import dev.treenode.samples.sql.Expr.Num;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParsingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '^',
      textBlock =
          """
          SELECT a FROM t FOR UPDATE                        # FOR UPDATE
          SELECT TOP 1 a FROM t                             # TOP
          SELECT DISTINCT ON (a) a FROM t                   # DISTINCT ON
          SELECT SQL_CALC_FOUND_ROWS a FROM t               # SQL_CALC_FOUND_ROWS
          SELECT /*+ INDEX(t) */ a FROM t                   # hint
          SELECT * EXCEPT (a) FROM t                        # EXCEPT
          SELECT a INTO u FROM t                            # INTO
          SELECT SUM(a) OVER (ORDER BY b) FROM t            # OVER
          SELECT SUM(a) FILTER (WHERE p) FROM t             # FILTER
          SELECT ARRAY_AGG(a ORDER BY b) FROM t             # ORDER BY
          SELECT TRY_CAST(a AS INT) FROM t                  # TRY_CAST
          SELECT a[1] FROM t                                # [
          SELECT a -> 'k' FROM t                            # json
          SELECT a COLLATE utf8_bin FROM t                  # COLLATE
          SELECT a & 1 FROM t                               # &
          SELECT E'a', 1                                    # E'a'
          SELECT `a` FROM t                                 # `
          SELECT s.t.a FROM s.t                             # schema
          SELECT a || b + 1 FROM t                          # ||
          SELECT a FROM ONLY t                              # ONLY
          SELECT a FROM t TABLESAMPLE SYSTEM (10)           # TABLESAMPLE
          SELECT a FROM t USE INDEX (i)                     # USE INDEX
          SELECT a FROM t WITH (NOLOCK)                     # WITH
          SELECT a FROM t PIVOT (SUM(a) FOR b IN (1))       # PIVOT
          SELECT a FROM t NATURAL JOIN u                    # NATURAL
          SELECT a FROM t LEFT SEMI JOIN u ON p             # SEMI
          SELECT a FROM t, LATERAL (SELECT 1) u             # LATERAL
          SELECT a FROM UNNEST(b)                           # UNNEST
          SELECT a FROM (SELECT 1) s (a)                    # column names
          SELECT a FROM t, u WHERE t.a = u.a(+)             # (+)
          SELECT a FROM t WHERE ROWNUM < 3                  # ROWNUM
          SELECT a FROM t WHERE a ILIKE 'x'                 # ILIKE
          SELECT a FROM t WHERE NOT a = ANY (b)             # ANY
          SELECT a FROM t WHERE a BETWEEN SYMMETRIC 2 AND 1 # SYMMETRIC
          SELECT a FROM t WHERE (a, b) IN ((1, 2))          # row value
          SELECT a FROM t WHERE ROW(a, b) IS NOT NULL       # ROW
          SELECT a AT TIME ZONE 'UTC' FROM t                # AT TIME ZONE
          SELECT a FROM t WHERE p XOR q                     # XOR
          SELECT a FROM t CONNECT BY PRIOR a = b            # CONNECT BY
          SELECT a FROM t GROUP BY ROLLUP (a)               # ROLLUP
          SELECT a FROM t GROUP BY a WITH ROLLUP            # WITH ROLLUP
          SELECT a FROM t GROUP BY GROUPING SETS ((a), ())  # GROUPING SETS
          SELECT a FROM t QUALIFY p                         # QUALIFY
          SELECT a FROM t WINDOW w AS (ORDER BY a)          # WINDOW
          SELECT a FROM t LIMIT 1, 2                        # LIMIT
          SELECT a FROM t FETCH FIRST 1 ROWS WITH TIES      # WITH TIES
          SELECT a FROM t FETCH FIRST 1 PERCENT ROWS ONLY   # PERCENT
          SELECT a FROM t MINUS SELECT a FROM u             # MINUS
          WITH RECURSIVE r AS (SELECT 1) SELECT * FROM r    # RECURSIVE
          WITH r AS MATERIALIZED (SELECT 1) SELECT * FROM r # MATERIALIZED
          VALUES (1)                                        # VALUES
          DELETE FROM t                                     # DELETE
          SELECT 1; SELECT 2                                # second statement
          """)
  void whatIsNotSupportedIsRefusedByName(String sql, String name) {
    assertThat(error(sql)).contains(name);
    assertThat(error(sql)).contains("not supported");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '^',
      textBlock =
          """
          ^^                                   # 1: there is no query
          a > 1 b                              # 7: syntax error near 'b'
          SELECT a FROM t WHERE a > )          # 27: syntax error near ')'
          SELECT a FROM t WHERE (a             # 25: syntax error: the text ends too soon
          SELECT 'a FROM t                     # 8: this ' is never closed
          SELECT 1 /* a /* b */                # 10: this comment is never closed
          SELECT 1 § 2                         # 10: syntax error: unexpected character
          SELECT a FROM t WHERE SUM(a) > 1     # 23: an aggregate cannot be used in WHERE, ON or GROUP BY
          SELECT a FROM t, u T                 # 18: FROM has two tables named T
          SELECT a FROM t ORDER BY 2           # 26: the select list has no item 2
          """)
  void badSqlIsReportedWithItsPosition(String sql, String message) {
    assertThat(error(sql)).isEqualTo("line 1, column " + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '^',
      textBlock =
          """
          select all a x from s.t y limit 2 offset 1; # SELECT a AS x FROM s.t AS y OFFSET 1 ROWS FETCH FIRST 2 ROWS ONLY
          a::decimal(9, 2) != f((b), trim(c)) % 2     # CAST(a AS decimal(9, 2)) <> MOD(f(b, trim(c)), 2)
          "a.b"."c""d" = 'e\\''f' /* /* */ */ -- g     # "a.b"."c""d" = 'e\\''f'
          d < current_date - interval '1' day         # d < current_date - interval '1' day
          case -a when 1 then :x end in (?, f((a)))   # CASE -a WHEN 1 THEN :x END IN (?, f(a))
          substring(s from 1 for 2) = max(all s)      # SUBSTRING(s FROM 1 FOR 2) = max(s)
          SELECT * FROM ((SELECT 1)) s                # SELECT * FROM (SELECT 1) AS s
          (SELECT 1) > a                              # (SELECT 1) > a
          a > ALL (SELECT 2 * b FROM u)               # a > ALL (SELECT 2 * b FROM u)
          """)
  void textIsWrittenBackAsStandardSql(String sql, String expected) {
    TreeNode<?> tree = Sql.parse(sql);
    assertThat(tree instanceof Plan plan ? Sql.write(plan) : Sql.write((Expr) tree))
        .isEqualTo(expected);
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() {
    Plan saved = Sql.parseQuery("\uFEFFSELECT a -- note\r\n\r\n\r\nFROM t\n\n\n\nWHERE p;\r\n");
    assertThat(Sql.write(saved)).isEqualTo("SELECT a FROM t WHERE p");
  }

  @Test
  void aFoldedNodeKeepsThePositionOfItsText() {
    String sql = "SELECT a\r\nFROM t WHERE a > 1 + 2";
    Plan optimised = Optimiser.QUERIES.execute(Sql.parseQuery(sql));
    assertThat(optimised.collectAll(Num.class).get(0).meta().origin())
        .isEqualTo(Origin.at(2, 18).withOffsets(sql.indexOf("1 + 2"), sql.length()));
  }

  @Test
  void longChainsGiveAResult() {
    String alternatives =
        IntStream.range(0, 5000).mapToObj(i -> "a = " + i).collect(Collectors.joining(" OR "));
    assertThat(Optimised.sql(alternatives + " OR FALSE")).isEqualTo(alternatives);
    assertThat(Optimised.sql("a = 0" + " + 1".repeat(20_000))).isEqualTo("a = 20000");
    assertThat(Optimised.sql("'x'" + " || 'x'".repeat(1000)))
        .isEqualTo("'" + "x".repeat(1000) + "' || 'x'");
    for (String sql :
        List.of("a" + " + 1".repeat(20_000), "SELECT 1" + " UNION SELECT 1".repeat(3000))) {
      assertThat(Optimised.sql(sql)).isEqualTo(sql);
    }
  }

  @Test
  void aFilterReachesTheBottomOfTheDeepestNesting() {
    int depth = Source.MAX_PARENTHESES;
    String sql = "SELECT a FROM (".repeat(depth) + "SELECT a FROM t" + ") s".repeat(depth);
    assertThat(Optimised.sql(sql + " WHERE a > 1")).contains("FROM t WHERE a > 1)");
  }

  @Test
  void definitionsThatDoubleAtEachLevelAreNotAllCopied() {
    String sql =
        "SELECT p OR p IS NULL AS p FROM (".repeat(40) + "SELECT p FROM t" + ") s".repeat(40);
    assertThat(Optimised.sql(sql + " WHERE p").length()).isLessThan(2 * sql.length());
  }

  @Test
  void textPastALimitIsRefused() {
    assertThat(error("(".repeat(5000) + "a" + ")".repeat(5000))).contains("more than 200 deep");
    assertThat(error("CASE WHEN p THEN ".repeat(600) + "1" + " END".repeat(600)))
        .contains("too deeply");
    assertThat(error("NOT ".repeat(50_000) + "p")).contains("too deeply");
    assertThat(error("SELECT 1 FROM s.t" + ", s.t".repeat(200))).contains("more than 200 tables");
    assertThat(error("a".repeat(Source.MAX_LENGTH + 1))).contains("longer than");
  }

  private static String error(String sql) {
    return assertThrows(SqlException.class, () -> Sql.parse(sql)).getMessage();
  }
}
