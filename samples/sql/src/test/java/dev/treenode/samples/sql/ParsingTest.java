package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Origin;
import dev.treenode.TreeNode;
import dev.treenode.samples.sql.Expr.Num;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
          SELECT a FROM t FOR UPDATE                         # FOR UPDATE
          SELECT TOP 1 a FROM t                              # TOP 1
          SELECT TOP (1) a FROM t                            # TOP (1)
          SELECT DISTINCT ON (a) a FROM t                    # ON (a)
          SELECT SQL_CALC_FOUND_ROWS a FROM t                # SQL_CALC_FOUND_ROWS
          SELECT BINARY a FROM t                             # BINARY
          SELECT * EXCEPT (a) FROM t                         # a)
          SELECT a INTO u FROM t                             # INTO
          SELECT SUM(a) OVER (ORDER BY b) FROM t             # OVER
          SELECT SUM(a) FILTER (WHERE p) FROM t              # FILTER
          SELECT ARRAY_AGG(a ORDER BY b) FROM t              # ORDER BY
          SELECT TRY_CAST(a AS INT) FROM t                   # AS INT
          SELECT TRIM(LEADING FROM s) FROM t                 # TRIM
          SELECT NEXT VALUE FOR q                            # FOR q
          SELECT a[1] FROM t                                 # [1]
          SELECT a -> 'k' FROM t                             # > 'k'
          SELECT a COLLATE utf8_bin FROM t                   # COLLATE
          SELECT a & 1 FROM t                                # & 1
          SELECT a ISNULL FROM t                             # ISNULL
          SELECT a::int unsigned FROM t                      # unsigned
          SELECT a::interval day FROM t                      # day
          SELECT E'a', 1                                     # E'a'
          SELECT INTERVAL '1' FORTNIGHT                      # FORTNIGHT
          SELECT 0x1F                                        # 0x1F
          SELECT 1_000                                       # 1_000
          SELECT 1 § 2                                       # §
          SELECT `a` FROM t                                  # `a`
          SELECT s.t.a FROM s.t                              # .a
          SELECT a FROM ONLY t                               # ONLY
          SELECT a FROM t FINAL                              # FINAL
          SELECT a FROM t PARTITION (p0)                     # PARTITION
          SELECT a FROM t TABLESAMPLE SYSTEM (10)            # TABLESAMPLE
          SELECT a FROM t USE INDEX (i)                      # USE INDEX
          SELECT a FROM t WITH (NOLOCK)                      # WITH
          SELECT a FROM t PIVOT (SUM(a) FOR b IN (1))        # PIVOT
          SELECT a FROM t NATURAL JOIN u                     # NATURAL
          SELECT a FROM t LEFT SEMI JOIN u ON p              # SEMI
          SELECT a FROM t ANTI JOIN u ON p                   # ANTI
          SELECT a FROM t ASOF JOIN u ON p                   # ASOF
          SELECT a FROM t, LATERAL (SELECT 1) u              # LATERAL
          SELECT a FROM UNNEST(b)                            # (b)
          SELECT a FROM t, u WHERE t.a = u.a(+)              # (+)
          SELECT a FROM t WHERE ROWNUM < 3                   # ROWNUM
          SELECT a FROM t WHERE a ILIKE 'x'                  # ILIKE
          SELECT a FROM t WHERE NOT a = ANY (b)              # b)
          SELECT a FROM t WHERE a BETWEEN SYMMETRIC -2 AND 1 # SYMMETRIC
          SELECT a FROM t WHERE (a, b) IN ((1, 2))           # , b)
          SELECT a FROM t WHERE ROW(a, b) IS NOT NULL        # (a, b)
          SELECT a FROM t WHERE a = b = c                    # = c
          SELECT a AT TIME ZONE 'UTC' FROM t                 # TIME ZONE
          SELECT a FROM t WHERE p XOR q                      # XOR
          SELECT a FROM t CONNECT BY PRIOR a = b             # CONNECT BY
          SELECT a FROM t GROUP BY ALL                       # ALL
          SELECT a FROM t GROUP BY ROLLUP (a)                # ROLLUP
          SELECT a FROM t GROUP BY a WITH ROLLUP             # WITH ROLLUP
          SELECT a FROM t GROUP BY GROUPING SETS ((a), ())   # SETS
          SELECT a FROM t QUALIFY (p)                        # QUALIFY
          SELECT a FROM t WINDOW w AS (ORDER BY a)           # WINDOW
          SELECT a FROM t LIMIT 1, 2                         # , 2
          SELECT a FROM t FETCH FIRST 1 ROWS WITH TIES       # WITH TIES
          SELECT a FROM t FETCH FIRST 1 PERCENT ROWS ONLY    # PERCENT
          SELECT a FROM t MINUS SELECT a FROM u              # MINUS
          WITH RECURSIVE r AS (SELECT 1) SELECT * FROM r     # RECURSIVE
          WITH r AS MATERIALIZED (SELECT 1) SELECT * FROM r  # MATERIALIZED
          VALUES (1)                                         # VALUES
          DELETE FROM t                                      # DELETE
          """)
  void whatIsNotSupportedIsRefusedAndQuoted(String sql, String excerpt) {
    assertThat(error(sql)).contains("syntax error or unsupported SQL at '" + excerpt);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '^',
      textBlock =
          """
          ^^                                   # 1: there is no query
          a > 1 b                              # 7: syntax error or unsupported SQL at 'b'
          SELECT a FROM t WHERE a > )          # 27: syntax error or unsupported SQL at ')'
          SELECT a FROM t WHERE (a             # 25: syntax error: the text ends too soon
          SELECT 'a FROM t                     # 8: this ' is never closed
          SELECT 1 /* a /* b */                # 10: this comment is never closed
          SELECT '😀' b c                      # 15: syntax error or unsupported SQL at 'c'
          SELECT /*+ INDEX(t) */ a FROM t      # 8: a hint in a comment is not supported
          SELECT 1; SELECT 2                   # 11: a second statement is not supported
          SELECT 1 FROM (t CROSS JOIN u) x     # 32: only a query in parentheses can have an alias
          SELECT 1 LIMIT 12345678901234567890  # 16: a number of rows has at most 19 digits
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
          ((SELECT 1))                                # SELECT 1
          ((SELECT 1) UNION DISTINCT (SELECT 2)) > a  # (SELECT 1 UNION SELECT 2) > a
          EXISTS ((SELECT 1)) OR a IN ((SELECT 1), 2) # EXISTS (SELECT 1) OR a IN ((SELECT 1), 2)
          select 1 intersect all select 2 fetch next row only # SELECT 1 INTERSECT ALL SELECT 2 FETCH FIRST 1 ROWS ONLY
          select 1 from ((select 1) a cross join u) offset 2 limit 3 # SELECT 1 FROM (SELECT 1) AS a CROSS JOIN u OFFSET 2 ROWS FETCH FIRST 3 ROWS ONLY
          with w (a) as (select 1) select a from w x (b) # WITH w (a) AS (SELECT 1) SELECT a FROM w AS x (b)
          - -1 < + -a * -1::int                       # -(-1) < +(-a) * -CAST(1 AS int)
          a > -1e5 - -2147483648                      # a > -1e5 - -2147483648
          select current date, current, 1 as end from t at # SELECT current date, current, 1 AS end FROM t AS at
          decimal(3, 1) '1.0' = a::s.t[3]             # decimal(3, 1) '1.0' = CAST(a AS s.t[3])
          extract('year' from d) = array(1, 2)        # EXTRACT('year' FROM d) = array(1, 2)
          a - b * c / d + e - (f - g) > 0             # a - b * c / d + e - (f - g) > 0
          select t.end, top, year day, first last, left(s, 1) date # SELECT t.end, top, year AS day, first AS last, left(s, 1) AS date
          select interval '1:2' hour to minute, interval '1 day' x # SELECT interval '1:2' hour to minute, interval '1 day' AS x
          select a::double precision, b::time(3) with time zone c # SELECT CAST(a AS double precision), CAST(b AS time(3) with time zone) AS c
          cast(a as interval day/**/to second) = $1   # CAST(a AS interval day to second) = $1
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
    assertThat(error("\uFEFFSELECT )\r\n")).isEqualTo(error("SELECT )"));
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
    assertThat(Optimised.sql("NOT ".repeat(50_000) + "p")).isEqualTo("p");
    assertThat(Optimised.sql("a = " + "- ".repeat(20_000) + "1")).isEqualTo("a = 1");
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
    int depth = Tokens.MAX_PARENTHESES;
    String sql = "SELECT a FROM (".repeat(depth) + "SELECT a FROM t" + ") s".repeat(depth);
    assertThat(Optimised.sql(sql + " WHERE a > 1")).contains("FROM t WHERE a > 1)");
  }

  @Test
  void theDeepestParenthesesAndCasesTogetherGiveAResult() {
    String cases =
        "CASE WHEN p THEN ".repeat(Tokens.MAX_CASES) + "1" + " END".repeat(Tokens.MAX_CASES);
    int depth = Tokens.MAX_PARENTHESES;
    String sql =
        "SELECT "
            + "(SELECT 1 FROM t INNER JOIN u ON a = ".repeat(depth)
            + cases
            + ")".repeat(depth);
    assertThat(Optimised.sql(sql)).isEqualTo(sql);
  }

  /** Takes a word out of a query, or repeats it. Whatever is then accepted must keep its names. */
  @Test
  void aDamagedQueryIsRefusedOrKeepsEveryNameAndString() {
    Random random = new Random(1);
    int accepted = 0;
    for (int seed = 0; seed < 600; seed++) {
      List<String> words =
          new ArrayList<>(List.of(new RandomQueries(seed, true).query().split(" ")));
      int at = random.nextInt(words.size());
      words.set(at, random.nextBoolean() ? "" : words.get(at) + " " + words.get(at));
      String sql = String.join(" ", words);
      Plan plan;
      try {
        plan = Sql.parseQuery(sql);
      } catch (SqlException refused) {
        continue;
      }
      accepted++;
      assertWithMessage("%s", sql)
          .that(namesAndStrings(Sql.write(plan)))
          .isEqualTo(namesAndStrings(sql));
    }
    assertThat(accepted).isGreaterThan(20);
  }

  private static List<String> namesAndStrings(String sql) {
    return Pattern.compile("'[^']*'|[a-z]\\w*")
        .matcher(sql)
        .results()
        .map(MatchResult::group)
        .toList();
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
        .contains("more than 500 deep");
    assertThat(error("SELECT 1 FROM s.t" + ", s.t".repeat(200))).contains("more than 200 tables");
    assertThat(error("a".repeat(Source.MAX_LENGTH + 1))).contains("over 1000000 characters");
  }

  private static String error(String sql) {
    return assertThrows(SqlException.class, () -> Sql.parse(sql)).getMessage();
  }
}
