package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every credential here has the word sesame in it, or is the number 4711. */
class CredentialsTest {
  private static final String SCRIPT =
      """
      SET 's3.secret-key' = 'sesame';
      CREATE CATALOG c WITH ('type' = 'paimon', 'warehouse' = 's3://sesame:se/sesame@b/w', 'token' = 'sesame');
      CREATE TABLE t (a STRING, n INT) WITH ('connector' = 'jdbc', 'table-name' = 't', 'password' = '${p}',
        'url' = 'jdbc:mysql://${u}:sesame@h/d?user=sesame&password=${other:-sesame}');
      CREATE TABLE c.d.r AS SELECT CONCAT(a, '${p}', '${u}', '${api_key}', ${token}) x, n + ${secret} y,
        a || 'https://sesame:sesame@h/?access_token=sesame' z
      FROM t /*+ OPTIONS('username' = 'sesame') */;
      """;

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "dot", "tree", "openlineage"})
  void noneReachesAnOutput(String format) {
    String output = run(SCRIPT, "--format=" + format).output();
    assertThat(output).contains("CONCAT");
    assertThat(output).doesNotContainMatch("sesame|4711");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE e (a INT) WITH ('password' 'sesame')",
        "CREATE TABLE e (a INT) WITH ('password' = sesame)",
        "CREATE TABLE e (a INT) WITH ('password' = \"sesame\")",
        "CREATE TABLE e (a INT) WITH ('password' = 'a'sesame;sesame sesame'b')",
        "CREATE TABLE e (a INT) WITH ('password' = ${api_key})",
        "CREATE TABLE e (a INT) 'password' = 'sesame'",
        "CREATE TABLE t (a INT) WITH ('password' = 'sesame')",
        "CREATE CONNECTION n WITH ('password' = 'sesame')",
        "SET s3.secret = sesame sesame",
        "SELECT * FROM t /*+ OPTIONS('password' = 'sesame', 'sesame') */",
        "INSERT INTO t /*+ OPTIONS('password' = 'sesame') */ SELECT 1, 2, 3",
        "SELECT ${api_key} FROM t",
        "SELECT DATE '${api_key}'",
        "jdbc:mysql://sesame:sesame@h"
      })
  void noneReachesAnError(String statement) {
    ScriptRun run = run(SCRIPT + statement, "--keep-going");
    assertThat(run.err()).startsWith("lineage: stdin:8: ");
    assertThat(run.err()).doesNotContain("sesame");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--var=sesame", "--vra=password=sesame", "password=sesame"})
  void noneIsRepeatedFromAWrongArgument(String argument) {
    ScriptRun run = run(SCRIPT, argument);
    assertThat(run.exit()).isNotEqualTo(0);
    assertThat(run.err()).doesNotContain("sesame");
  }

  private static ScriptRun run(String script, String option) {
    return ScriptRun.of(
        script,
        option,
        "--expressions",
        "--var=p=sesame",
        "--var=u=sesame",
        "--var=api_key=sesame",
        "--var=token='sesame'",
        "--var=secret=4711");
  }
}
