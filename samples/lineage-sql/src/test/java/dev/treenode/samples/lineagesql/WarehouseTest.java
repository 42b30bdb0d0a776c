package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several jobs, and the questions that follow a column through them. */
class WarehouseTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  @TempDir Path folder;

  @Test
  void theExampleAnswersBothQuestionsAsItsPageSays() throws IOException {
    String page = Files.readString(Path.of("README.md")).replace("\r\n", "\n");
    ScriptRun upstream = example("--upstream=totals.revenue");
    assertThat(upstream.printed()).hasSize(4);
    assertThat(page).contains(upstream.out());
    assertThat(example("--downstream=orders.phone").printed().get(0))
        .isEqualTo(
            "mysql://db:3306/shop.orders.phone => kafka://mq:9092/orders.buyer, postgres://bi:5432/dash.public.totals.buyers, s3://lake/dw.db/sales.buyer");
  }

  @Test
  void aFilterFeedsAllColumnsOnlyOnRequest() {
    assertThat(example("--downstream=qty").out()).doesNotContain("totals.country");
    assertThat(example("--downstream=qty", "--indirect").printed().get(0))
        .contains("totals.country");
  }

  @Test
  void jsonAndThePictureHoldTheSameSteps() throws IOException {
    JsonNode answer =
        MAPPER.readTree(example("--upstream=totals.buyers", "--format=json").out()).get(0);
    assertThat(answer.get("origins"))
        .isEqualTo(
            MAPPER.readTree(
                """
                [{"dataset": {"namespace": "mysql://db:3306", "name": "shop.orders"}, "column": "phone"}]
                """));
    assertThat(answer.findValuesAsText("job"))
        .containsExactly("report", "load", "capture")
        .inOrder();
    List<String> dot = example("--upstream=totals.buyers", "--format=dot").printed();
    assertThat(dot.stream().filter(line -> line.contains("->")).map(String::strip).toList())
        .containsExactly(
            "dataset1:c1:e -> dataset0:c0:w;",
            "dataset2:c2:e -> dataset1:c1:w;",
            "dataset3:c3:e -> dataset2:c2:w;");
  }

  @Test
  void eachJobHasAnEventAndTheyMeetInTheirDatasets() throws IOException {
    List<String> events = example("--format=openlineage").printed();
    assertThat(events).hasSize(3);
    JsonNode written = MAPPER.readTree(events.get(0)).at("/outputs/0");
    JsonNode read = MAPPER.readTree(events.get(1)).at("/inputs/0");
    for (JsonNode dataset : List.of(written, read)) {
      assertThat(dataset.get("namespace").asText()).isEqualTo("kafka://mq:9092");
      assertThat(dataset.get("name").asText()).isEqualTo("orders");
    }
  }

  @Test
  void twoTablesOnOneTopicAreOneOutputAndCoalesceIsAlsoACondition() throws IOException {
    String script =
        topic("a", "x BIGINT", "t")
            + "CREATE TABLE b LIKE a; INSERT INTO a SELECT id FROM users; INSERT INTO b SELECT COALESCE(age, 0) FROM users";
    JsonNode outputs =
        MAPPER.readTree(ScriptRun.inShop(script, "--format=openlineage").output()).get("outputs");
    assertThat(outputs).hasSize(1);
    assertThat(outputs.findValuesAsText("field")).containsExactly("id", "age");
    assertThat(outputs.findValuesAsText("subtype"))
        .containsExactly("IDENTITY", "TRANSFORMATION", "CONDITIONAL");
  }

  @Test
  void aCycleEndsAndIsItsOwnOriginIfNothingFeedsIt() throws IOException {
    copy("one", "a", "b");
    copy("two", "b", "a");
    copy("three", "b", "c");
    assertThat(answers("--upstream=c.x", "--downstream=a.x"))
        .containsExactly("c.x <= a.x, b.x", "a.x => a.x, b.x, c.x");
    copy("four", "z", "a");
    assertThat(answers("--upstream=c.x")).containsExactly("c.x <= z.x");
  }

  @Test
  void fieldsStayApartThroughAJobThatCopiesTheirRow() throws IOException {
    String row = "x ROW<p INT, q INT>";
    job(
        "one",
        topic("s", "p INT, q INT", "a")
            + topic("o", row, "b")
            + "INSERT INTO o SELECT (p, q) FROM s");
    job("two", topic("s", row, "b") + topic("o", row, "c") + "INSERT INTO o SELECT * FROM s");
    job(
        "three",
        topic("s", "x ROW<q INT>", "c")
            + topic("o", "y INT", "d")
            + "INSERT INTO o SELECT s.x.q FROM s");
    job(
        "text",
        topic("s", "x STRING", "c")
            + topic("o", "y STRING", "e")
            + "INSERT INTO o SELECT x FROM s");
    assertThat(answers("--upstream=d.y", "--downstream=a.p"))
        .containsExactly("d.y <= a.q", "a.p => b.x.p, c.x.p, e.y");
  }

  @Test
  void metadataGoesByItsKeyAndAPatternReadsWhatFits() throws IOException {
    job(
        "one",
        topic("s", "p STRING, q STRING", "a")
            + topic("o", "x STRING, h STRING METADATA FROM 'k'", "log_1")
            + "INSERT INTO o SELECT * FROM s");
    String logs =
        topic("s", "x STRING METADATA FROM 'k'", "log_[0-9]").replace("'topic'", "'topic-pattern'");
    job("two", logs + topic("o", "y STRING", "b") + "INSERT INTO o SELECT x FROM s");
    assertThat(answers("--upstream=b")).containsExactly("b.y <= a.q, log_[0-9].@k");
  }

  @Test
  void tablesWithoutADatasetMeetOnlyIfTheyAreAlike() throws IOException {
    String table = "CREATE TABLE %s (x INT) WITH ('connector' = '%s', 'table-name' = '%s');";
    job(
        "a",
        table.formatted("s", "datagen", "")
            + table.formatted("t", "hbase", "one")
            + "INSERT INTO t SELECT x FROM s");
    job(
        "b",
        table.formatted("s", "datagen", "")
            + table.formatted("t", "hbase", "two")
            + "INSERT INTO t SELECT x FROM s");
    job(
        "c",
        table.formatted("o", "print", "")
            + table.formatted("t", "hbase", "two")
            + "INSERT INTO o SELECT x FROM t");
    assertThat(ScriptRun.ofFiles(folder.toString()).lines())
        .containsExactly("t.x <- s.x  [a]", "t#2.x <- s#2.x  [b]", "o.x <- t#2.x  [c]");
  }

  @Test
  void onlyAnOutsideCatalogKeepsATableForOtherJobsInAnyOrder() throws IOException {
    String lake =
        "CREATE CATALOG %s WITH ('type' = 'paimon', 'warehouse' = '/w'); USE CATALOG %<s;";
    job("a", lake.formatted("x") + "CREATE TABLE top AS SELECT n FROM mid");
    job("b", lake.formatted("y") + "CREATE TABLE mid AS SELECT n FROM low");
    job(
        "c",
        "CREATE TABLE own (n INT);" + lake.formatted("z") + "CREATE TABLE low (m INT, n AS m + 1)");
    job("d", "\nCREATE TABLE r AS SELECT n FROM own");
    ScriptRun run = ScriptRun.ofFiles(folder.toString(), "--upstream=top", "--keep-going");
    assertThat(run.printed().get(0))
        .isEqualTo("file:/w/default.db/top.n <= file:/w/default.db/low.m");
    assertThat(run.err()).matches("lineage: .*d.sql:2: Object 'own' not found.*\\s*");
    assertThat(run.exit()).isEqualTo(3);
  }

  @Test
  void aListOfJobsSharesItsSetUpScript() throws IOException {
    String setup = job("setup", "CREATE TABLE s (x INT); CREATE TABLE t AS SELECT x FROM s");
    String one = job("one", "CREATE TABLE u AS SELECT x FROM t");
    String two = job("two", "CREATE TABLE v AS SELECT x FROM t");
    assertThat(ScriptRun.ofFiles("--jobs", one, two, one, "--setup", setup).lines())
        .containsExactly("t.x <- s.x  [" + setup + "]", "u.x <- t.x  [one]", "v.x <- t.x  [two]");
  }

  @Test
  void aQuestionThatCannotBeAnsweredIsRefused() {
    assertThat(example("--upstream=venue").refusal()).endsWith("column or dataset called venue");
    assertThat(example("--upstream=*", "--format=tree").exit()).isEqualTo(2);
    assertThat(example("--job=one").exit()).isEqualTo(2);
    assertThat(ScriptRun.ofFiles(folder.toString()).refusal()).endsWith("has no .sql file");
  }

  private static ScriptRun example(String... options) {
    Stream<String> always =
        Stream.of("warehouse/jobs", "--setup=warehouse/setup.sql", "--var=brokers=mq:9092");
    return ScriptRun.ofFiles(Stream.concat(always, Stream.of(options)).toArray(String[]::new));
  }

  /** Returns the answers without their steps, and topics without their namespace. */
  private List<String> answers(String... questions) {
    String[] args =
        Stream.concat(Stream.of(folder.toString()), Stream.of(questions)).toArray(String[]::new);
    return ScriptRun.ofFiles(args).lines().stream()
        .filter(line -> !line.startsWith(" "))
        .map(line -> line.replace("kafka:", ""))
        .toList();
  }

  private void copy(String name, String from, String to) throws IOException {
    job(
        name,
        topic("source", "x INT", from)
            + topic("sink", "x INT", to)
            + "INSERT INTO sink SELECT x FROM source");
  }

  private String job(String name, String script) throws IOException {
    return Files.writeString(folder.resolve(name + ".sql"), script).toString();
  }

  private static String topic(String table, String columns, String topic) {
    return "CREATE TABLE %s (%s) WITH ('connector' = 'kafka', 'topic' = '%s');"
        .formatted(table, columns, topic);
  }
}
