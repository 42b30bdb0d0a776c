package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissingFunctionsTest {
  private static final String DECLARED =
      """
      CREATE FUNCTION f AS 'a.F'; CREATE TEMPORARY FUNCTION g AS 'a.G' USING JAR 'g.jar';
      CREATE TEMPORARY SYSTEM FUNCTION h AS 'a.h' LANGUAGE PYTHON;
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          CREATE TABLE r (x BOOLEAN, y ROW<a INT>); INSERT INTO r SELECT f(name, age), g() FROM users # r.x <- users.age, users.name; r.y <-
          CREATE TABLE r AS SELECT f(name) + g(city) x FROM users WHERE h(id) # r.x <- users.city, users.name
          CREATE TABLE r AS SELECT f(name).first x, g(city)[1] y, h(id)['k'] z FROM users # r.x <- users.name; r.y <- users.city; r.z <- users.id
          CREATE TABLE r AS SELECT CASE WHEN f(name) AND g(city) THEN h(id) ELSE 0 END x FROM users # r.x <- users.city, users.id, users.name
          CREATE TABLE r AS SELECT TIMESTAMPADD(DAY, f(age), g(city)) x FROM users # r.x <- users.age, users.city
          CREATE TABLE q AS SELECT f(id)[1] a FROM users; CREATE VIEW v AS SELECT f(name) n, g(id) p FROM users; CREATE TABLE r AS SELECT SUM(n) x FROM v WHERE p # q.a <- users.id; r.x <- users.name
          CREATE TABLE t (s STRING, e AS f(s), WATERMARK FOR e AS e); CREATE TABLE r AS SELECT e FROM t # r.e <- t.s
          CREATE TABLE r AS SELECT g(age) x FROM users GROUP BY city HAVING f(g(age), city) # r.x <- users.age
          CREATE TABLE r AS SELECT b + 1 x FROM users, LATERAL TABLE(f(name, ',')) AS t(a, b) # r.x <- users.name
          ALTER FUNCTION f AS 'b.F'; CREATE TABLE r AS SELECT f(id) x FROM users; DROP FUNCTION f # r.x <- users.id
          LOAD MODULE hive; CREATE TABLE r AS SELECT nvl(age, 0) + 1 x, UPPER(get_json_object(name, '$.a')) y FROM users # r.x <- users.age; r.y <- users.name
          """)
  void theArgumentsAreTheSourcesWhateverTypeIsNeeded(String statements, String expected) {
    ScriptRun run = ScriptRun.inShop(DECLARED + statements);
    assertThat(run.err()).startsWith("lineage: note: ");
    assertThat(String.join("; ", run.printed())).isEqualTo(expected);
    assertThat(run.exit()).isEqualTo(0);
  }

  @Test
  void aFunctionHasOneNoteAndItsTypeIsNotReported() {
    String script =
        "CREATE TABLE r AS SELECT f(f(id)) x FROM users; INSERT INTO r SELECT f(age) FROM users";
    ScriptRun run = ScriptRun.inShop(DECLARED + script, "--format=openlineage");
    assertThat(run.err().lines().toList())
        .containsExactly(
            "lineage: note: the class a.F of the function f is missing, so its arguments are taken as its sources");
    assertThat(run.out().replaceAll("\\s", "")).contains("\"fields\":[{\"name\":\"x\"}]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          SELECT f(id) + 1, idd FROM users WHERE g(id) # Column 'idd' not found
          SELECT nvl(age, 0) FROM users # No match found for function signature nvl
          SELECT word FROM users, LATERAL TABLE(f(name)) # the class a.F of the function f is missing
          INSERT INTO users SELECT f(id) FROM users # Different number of columns
          """)
  void otherFaultsAreStillRefused(String statement, String expected) {
    assertThat(ScriptRun.inShop(DECLARED + statement).refusal()).contains(expected);
  }
}
