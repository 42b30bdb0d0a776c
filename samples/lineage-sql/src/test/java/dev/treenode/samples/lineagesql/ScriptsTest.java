package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts as users write and save them. */
class ScriptsTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void theExampleSavedOnWindowsInLowerCase(Charset charset) throws IOException {
    String script = Files.readString(Path.of("example.sql")).toLowerCase(Locale.ROOT);
    byte[] saved = ("\uFEFF" + script.replace("\n", "\r\n")).getBytes(charset);
    assertThat(ScriptRun.of(saved).lines())
        .containsExactly(
            "lake.taxi.fares.dt <- trips.dt",
            "lake.taxi.fares.make <- trips.car.make",
            "lake.taxi.fares.total <- trips.fare, trips.tip")
        .inOrder();
  }

  @Test
  void aSemicolonInAQuoteOrCommentEndsNothing() {
    String script =
        """
        /* a ; ' */ -- it's ;
        SET state.checkpoints.dir = file:///checkpoints;;
        CREATE TABLE `a;b` (`x--y` STRING COMMENT 'it''s; /*'); // note ; '
        CREATE TABLE r AS SELECT `x--y` || '--;' c FROM `a;b` -- the end
        """;
    assertThat(ScriptRun.of(script).lines()).containsExactly("r.c <- a;b.x--y");
  }

  @Test
  void definitionsTakeEffectInOrder() {
    String script =
        """
        CREATE CATALOG h WITH ('type' = 'hive');
        USE h.ods;
        CREATE DATABASE dw;
        CREATE TABLE dw.t (gone INT);
        DROP DATABASE dw CASCADE;
        CREATE TABLE dw.t (a INT) WITH ('connector.type' = 'kafka');
        ALTER TABLE dw.t ADD b INT;
        CREATE TEMPORARY VIEW v (x) AS SELECT b FROM dw.t;
        CREATE TEMPORARY TABLE o (x INT);
        INSERT INTO o SELECT * FROM v;
        INSERT INTO o SELECT a FROM dw.t FOR SYSTEM_TIME AS OF TIMESTAMP '2030-01-01 00:00:00';
        """;
    assertThat(ScriptRun.of(script).lines()).containsExactly("h.ods.o.x <- h.dw.t.a, h.dw.t.b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          BEGIN STATEMENT SET; INSERT INTO r (a) SELECT id FROM users; END # r.a <- users.id; r.dt <-
          execute statement set begin insert into r select id, city from users; end # r.a <- users.id; r.dt <- users.city
          INSERT OVERWRITE r PARTITION (dt = 'x') SELECT id FROM users # r.a <- users.id; r.dt <-
          EXPLAIN INSERT INTO r SELECT id, city FROM users; SELECT 1; INSERT INTO r VALUES (1, 'a') # r.a <-; r.dt <-
          REPLACE TABLE r AS SELECT age FROM users # r.age <- users.age
          CREATE TABLE s (name, id) AS SELECT id, name FROM users # s.name <- users.name; s.id <- users.id
          UPDATE users SET city = name WHERE id > 3 # users.city <- users.name; users <~ filter: users.id
          DELETE FROM users WHERE age < 0 # users <~ filter: users.age
          CREATE MATERIALIZED TABLE m FRESHNESS = INTERVAL '1' MINUTE AS SELECT id FROM users; ALTER MATERIALIZED TABLE m AS SELECT id, age FROM users # m.id <- users.id; m.age <- users.age
          SET 'execution.runtime-mode' = 'batch'; CREATE TABLE t (ts TIMESTAMP(6)); CREATE TABLE s AS SELECT window_end FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' DAY) # s.window_end <- t.ts
          """)
  void everyWayOfWritingHasLineage(String statements, String expected) {
    String script = "CREATE TABLE r (a BIGINT, dt STRING) PARTITIONED BY (dt);" + statements;
    assertThat(String.join("; ", ScriptRun.inShop(script, "--indirect").lines()))
        .isEqualTo(expected);
  }

  /** A tilde stands for a line break. Line 1 has an insert, whose lineage must not be printed. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          /*~*/ INSERT INTO r~SELECT~idd~FROM users # stdin:5: Column 'idd' not found in any table
          CREATE TABLE t (a INT)~INSERT INTO r SELECT 1 # stdin:3: syntax error: Encountered "INSERT"
          SELECT~'open FROM users; # stdin:3: this ' is never closed
          /* open~INSERT INTO r SELECT 1; # stdin:2: this /* is never closed
          CREATE TABLE t (a INT,~b AS c + 1) # stdin:3: Unknown identifier 'c'
          EXECUTE STATEMENT SET BEGIN~INSERT INTO r SELECT 1;~INSERT INTO r SELECT 1, 2;~END; # stdin:4: Column types of query result and sink for 'shop.db.r' do not match
          CREATE CATALOG j WITH ('type' = 'jdbc', 'default-database' = 'd');~INSERT INTO r SELECT * FROM j.d.t # stdin:3: Object 't' not found within 'j.d'; no catalog is contacted
          CREATE TABLE t (a INT,~PRIMARY KEY (a)) # stdin:3: Flink doesn't support ENFORCED mode
          CREATE TABLE t (~a INT UNIQUE) # stdin:3: UNIQUE constraint is not supported
          SELECT id,~FROM users # stdin:3: syntax error: Encountered "FROM" at column 1
          SELECT~id\u00a0FROM users # stdin:3: Flink does not take the no-break space (U+00A0) at column 3
          SELECT id\uff0cage FROM users # stdin:2: syntax error: Encountered the fullwidth comma (U+FF0C)
          EXECUTE STATEMENT SET BEGIN~INSERT INTO r SELECT 1; # stdin:2: syntax error: this statement set has no END
          INSERT INTO r SELECT 1~EXECUTE STATEMENT SET BEGIN INSERT INTO r SELECT 2; END # stdin:3: syntax error
          DROP TABLE absent # stdin:2: Table with identifier 'shop.db.absent' does not exist
          CREATE VIEW v AS SELECT 1; INSERT INTO v SELECT 1 # stdin:2: shop.db.v is a view
          SET table.sql-dialect = hive # stdin:2: only Flink's default SQL dialect is supported
          EXECUTE PLAN 'plan.json' # stdin:2: EXECUTE PLAN has its query in another file
          """)
  void aBadStatementGivesItsLineAndCause(String statements, String expected) {
    String script = "CREATE TABLE r AS SELECT id FROM users;\r\n" + statements.replace("~", "\r\n");
    assertThat(ScriptRun.inShop(script).refusal()).startsWith(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE t (a INT, WORD INT)", "CREATE TABLE t (WORD INT, WORD2 INT)",
            "SELECT WORD FROM users",
        "SELECT id, u.WORD FROM users u", "SELECT id AS WORD FROM users",
            "SELECT MAX(WORD), WORD FROM users",
        "SELECT id FROM users WHERE WORD > 1", "SELECT 1 FROM users GROUP BY WORD",
            "INSERT INTO users (id, WORD) VALUES (1, 2)"
      })
  void aReservedWordIsToBePutInBackquotes(String statement) {
    for (String word : List.of("variant", "datetime", "Monday")) {
      assertThat(
              ScriptRun.inShop(statement.replace("WORD2", "order").replace("WORD", word)).refusal())
          .endsWith("put it in backquotes: `" + word + "`");
    }
  }

  @Test
  void whatOnlyAnOutsideCatalogKnowsCanBeDroppedAndAltered() {
    String script =
        """
        CREATE CATALOG lake WITH ('type' = 'paimon'); USE CATALOG lake;
        DROP TABLE t; DROP VIEW v; DROP FUNCTION f; DROP MATERIALIZED TABLE m; TRUNCATE TABLE t; DESC t;
        ALTER TABLE t ADD c INT; ALTER TABLE t RENAME TO u; ALTER TABLE t SET ('a' = 'b'); ALTER VIEW v RENAME TO w;
        CREATE TABLE t (a INT); ALTER TABLE t ADD b INT; CREATE TABLE r (gone INT); DROP TABLE r;
        CREATE TABLE r AS SELECT b FROM t;
        """;
    assertThat(ScriptRun.of(script).lines())
        .containsExactly("lake.default.r.b <- lake.default.t.b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DROP TABLE r; CREATE TABLE r (x INT); INSERT INTO r",
        "CREATE TEMPORARY TABLE r (x INT); INSERT INTO r",
        "ALTER TABLE r SET ('topic' = 'b'); INSERT INTO r",
        "INSERT INTO r /*+ OPTIONS('topic' = 'b') */",
        "REPLACE TABLE r AS"
      })
  void aSecondTableOfOneNameIsKeptApart(String second) {
    String first =
        "CREATE TABLE r (x BIGINT) WITH ('connector' = 'kafka', 'topic' = 'a'); INSERT INTO r SELECT id FROM users;";
    assertThat(ScriptRun.inShop(first + second + " SELECT age x FROM users").lines())
        .containsExactly("r.x <- users.id", "r#2.x <- users.age");
  }

  @Test
  void keepingGoingLosesOnlyTheBadStatements() {
    String script =
        """
        CREATE TABLE t (a INT, b INT); CREATE TABLE r (x INT);
        INSERT INTO r SELECT c FROM t;
        EXECUTE STATEMENT SET BEGIN
          INSERT INTO r SELECT FROM t;
          INSERT INTO r SELECT a FROM t;
        END;
        EXPLAIN STATEMENT SET BEGIN INSERT INTO r SELECT b FROM t; END;
        SELECT 'open
        """;
    ScriptRun run = ScriptRun.of(script, "--keep-going");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.printed()).containsExactly("r.x <- t.a");
    assertThat(run.err().lines().map(line -> line.split(":", -1)[2]).toList())
        .containsExactly("2", "4", "8")
        .inOrder();
    assertThat(ScriptRun.of("SELECT FROM", "--keep-going").refusal()).contains("syntax error");
  }

  @Test
  void anotherEncodingIsRefusedOutsideComments() {
    byte[] script = "-- café\nCREATE TABLE `café` (a INT)".getBytes(StandardCharsets.ISO_8859_1);
    assertThat(ScriptRun.of(script).refusal()).startsWith("stdin:2: this is not UTF-8 text");
  }

  @Test
  void aScriptThatWritesNothingOrIsTooLargeIsRefused() {
    assertThat(ScriptRun.of("-- nothing").refusal()).startsWith("the script writes to no table");
    assertThat(ScriptRun.of(new byte[(16 << 20) + 1]).refusal()).contains("limit of 16 MiB");
  }
}
