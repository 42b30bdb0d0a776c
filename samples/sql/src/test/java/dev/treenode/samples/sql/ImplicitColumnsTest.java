package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.sql.Database.Engine;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries that DuckDB lets read or make columns without naming them. */
class ImplicitColumnsTest {
  private static final Schema SCHEMA =
      new Schema(Map.of("pets", List.of("id", "age"), "homes", List.of("k", "s", "addr", "id_1")));

  private static Database database;

  @BeforeAll
  static void open() throws SQLException {
    database =
        new Database(
            Engine.DUCKDB,
            """
            CREATE TABLE pets (id INT, age INT);
            INSERT INTO pets VALUES (1, NULL), (2, 7), (3, 2), (NULL, 4);
            CREATE TABLE homes (k INT, s INT, addr STRUCT(id INT, zip INT), id_1 INT);
            INSERT INTO homes VALUES (1, NULL, {id: 5, zip: 2}, 7), (2, 3, {id: 1, zip: 7}, 0);
            """);
  }

  @AfterAll
  static void close() throws SQLException {
    database.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT s.id FROM (SELECT id, age FROM pets) s WHERE COLUMNS(*) IS NOT NULL",
        "SELECT s.id FROM (SELECT id, age FROM pets) s WHERE COLUMNS('a.*') > 3",
        "SELECT columns('a.*') FROM (SELECT id, age FROM pets) s",
        "SELECT s.id, MAX(COLUMNS('a.*')) FROM (SELECT id, age FROM pets) s GROUP BY s.id",
        "SELECT s.id FROM (SELECT id, age FROM pets) s ORDER BY COLUMNS('a.*') LIMIT 1",
        "SELECT s.id FROM (SELECT id, age FROM pets) s WHERE COALESCE(UNPACK(COLUMNS(*))) > 2",
        "SELECT s.id FROM homes, (SELECT id, age FROM pets) s WHERE COLUMNS('age') IN (SELECT 7)",
        "SELECT * FROM pets WHERE NOT (COLUMNS(*) > 2 AND id = 3) AND (COLUMNS(*) > 2 OR TRUE)",
        "SELECT COLUMNS(*) FROM pets ORDER BY 2",
        // An item that becomes several columns.
        "SELECT r FROM (SELECT COLUMNS(*), 8 AS m, 9 AS n FROM pets) s (p, q, r)",
        "SELECT r FROM (SELECT unnest(addr), 8 AS m, 9 AS n FROM homes) s (p, q, r)",
        "SELECT r FROM (SELECT unlist(addr), 8 AS m, 9 AS n FROM homes) s (p, q, r)",
        "SELECT s FROM homes WHERE EXISTS"
            + " (SELECT 1 FROM (SELECT COLUMNS('(s)') AS \"\\1\" FROM homes) x WHERE s = 3)",
        "SELECT id FROM pets WHERE EXISTS"
            + " (SELECT 1 FROM (SELECT unnest(addr) AS z FROM homes) x WHERE id = 5)",
        // A whole row.
        "SELECT id, unnamed_subquery FROM (SELECT id, age FROM pets)",
        "SELECT unnamed_subquery2 FROM (SELECT k FROM homes), (SELECT id, age FROM pets)",
        "SELECT * FROM (SELECT * FROM pets) s WHERE s IS NOT NULL",
        "SELECT * FROM (SELECT * FROM pets) WHERE unnamed_subquery IS NOT NULL",
        "SELECT * FROM (SELECT *, 1 AS one FROM pets) pets WHERE CAST(pets AS TEXT) LIKE '%one%'",
        "SELECT k FROM homes WHERE EXISTS (SELECT 1 FROM pets s WHERE s IS NOT NULL)",
        // A column under another name.
        "SELECT addr.zip FROM (SELECT k, addr FROM homes) h",
        "SELECT id, current_date FROM (SELECT id, age AS \"current_date\" FROM pets) s",
        "SELECT id_1 FROM (SELECT id, age AS id FROM pets) s",
        "SELECT id_1 FROM (SELECT id, age FROM pets) s (id, id)",
        "SELECT id_2 FROM (SELECT id, 0 AS id_1, age AS id FROM pets) s",
        "SELECT id_1 FROM (SELECT COLUMNS('id'), age AS id FROM pets) s",
        "SELECT * FROM (SELECT id, age AS id, 0 AS id_1 FROM pets) s WHERE id_1 > 3",
        "SELECT * FROM (SELECT *, age AS id FROM pets) s WHERE id_1 > 3",
        "SELECT * FROM (SELECT *, age AS id FROM pets) s WHERE id > 2",
        "SELECT * FROM (SELECT * FROM pets, pets p2) s WHERE id_1 > 2",
        "SELECT k FROM homes WHERE EXISTS"
            + " (SELECT 1 FROM (SELECT id, age AS id FROM pets) x WHERE id_1 = 7)",
      })
  void theRowsStayTheSame(String query) throws SQLException {
    List<String> expected = database.rows(query, false);
    Plan resolved = Optimiser.resolve(Sql.parseQuery(query), SCHEMA);
    assertThat(expected).isNotEmpty();
    assertThat(database.rows(Optimised.sql(query), false)).isEqualTo(expected);
    assertThat(database.rows(Sql.write(Optimiser.QUERIES.execute(resolved)), false))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT a FROM (SELECT a, b FROM t WHERE COLUMNS(*) > 0) x | SELECT a FROM (SELECT a FROM t WHERE COLUMNS(*) > 0) AS x
          SELECT a FROM (SELECT a, b FROM t) x WHERE EXISTS (SELECT * FROM u) | SELECT a FROM (SELECT a FROM t) AS x WHERE EXISTS (SELECT * FROM u)
          SELECT a_1 FROM (SELECT a_1, b_1 FROM t) x WHERE a_1 > 0 | SELECT a_1 FROM (SELECT a_1 FROM t WHERE a_1 > 0) AS x
          """)
  void whatCannotReadThoseColumnsStopsNothing(String query, String expected) {
    assertThat(Optimised.sql(query)).isEqualTo(expected);
  }
}
