package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariablesTest {
  @Test
  void aValueIsSqlOutsideQuotesAndTextInside() {
    String script =
        "CREATE TABLE r_${env} AS SELECT ${pick} || '${tag}' || '${end:-!}' `${env}` FROM users WHERE DATE '${day}' < CURRENT_DATE";
    ScriptRun run =
        ScriptRun.inShop(
            script,
            "--expressions",
            "--var=env=dev",
            "--var=pick=UPPER(city)",
            "--var=tag=it's=$1",
            "--var=day=2030-01-01");
    assertThat(run.lines())
        .containsExactly(
            "r_dev.dev <- users.city", "  transformation: UPPER(users.city) || 'it''s=$1' || '!'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      value = {
        "CREATE TABLE r AS SELECT ${v} FROM users",
        "CREATE TABLE `r${v}` (a INT)",
        "CREATE TABLE r AS SELECT DATE '${v}' d",
        "CREATE CATALOG c WITH ('type' = 'hive', 'default-database' = '${v}')",
        "SET 'table.sql-dialect' = '${v}'"
      })
  void aVariableThatLineageNeedsIsNamed(String statement) {
    assertThat(ScriptRun.inShop("\n" + statement).refusal())
        .isEqualTo("stdin:2: ${v} has no value; give it with --var v=VALUE");
  }

  @Test
  void othersNeedNoValueAndRuleOutNoBranch() {
    String script =
        """
        SET parallelism.default = ${a}; SET 'table.local-time-zone' = '${b}'; -- ${c}
        ADD JAR '${d}'; SELECT ${e};
        CREATE TABLE r WITH ('connector' = 'jdbc', 'url' = 'jdbc:mysql://${f}:${g}@h/d?tz=${h}', 'table-name' = 't', 'n' = ${i})
        AS SELECT CASE WHEN '${mode}' = 'full' THEN name ELSE city END x FROM users;
        """;
    assertThat(ScriptRun.inShop(script, "--upstream", "x").lines().get(0))
        .isEqualTo("mysql://h:3306/d.t.x <= users.city, users.name");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      value = {
        "'connector' = 'kafka', 'topic' = 'a_${v}'",
        "'connector' = 'kafka', 'topic' = 'a', 'properties.bootstrap.servers' = '${v}'",
        "'connector' = 'jdbc', 'url' = '${v}', 'table-name' = 't'",
        "'connector' = '${v}'"
      })
  void aDatasetNeedsItsVariablesOnlyWhereItIsNamed(String options) {
    String script = "CREATE TABLE r WITH (" + options + ") AS SELECT id FROM users";
    assertThat(ScriptRun.inShop(script).lines()).containsExactly("r.id <- users.id");
    assertThat(ScriptRun.inShop(script, "--format=openlineage").refusal())
        .startsWith("stdin:1: the dataset of r cannot be named, since ${v} has no value");
  }
}
