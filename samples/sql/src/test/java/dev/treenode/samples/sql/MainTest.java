package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  private record Result(int status, String out, String err) {}

  private static Result run(String input, String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    int status = Main.run(in, new PrintWriter(out), new PrintWriter(err), args);
    return new Result(status, out.toString().replace("\r", ""), err.toString().replace("\r", ""));
  }

  @Test
  void tablesLetABareNameMoveIntoAJoin() {
    Result result =
        run(
            "",
            "--format",
            "sql",
            "--table",
            "c=id, name",
            "--table",
            "o=customer,total",
            "SELECT name FROM c, o WHERE id = customer");
    assertThat(result.out()).isEqualTo("SELECT c.name FROM c INNER JOIN o ON c.id = o.customer\n");
  }

  @Test
  void theReadmeShowsWhatItsFirstCommandPrints() throws IOException {
    String readme = Files.readString(Path.of("README.md")).replace("\r", "");
    String query =
        Pattern.compile("sql\\.jar \"([^\"]+)\"")
            .matcher(readme)
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    Result result = run("", query);
    assertThat(result.out()).startsWith("== Before ==");
    assertThat(readme).contains("```\n" + result.out() + "```");
  }

  @Test
  void theReadmeShowsWhatRowCountsDo() throws IOException {
    String readme = Files.readString(Path.of("README.md")).replace("\r", "");
    Matcher command = Pattern.compile("--rows (\\S+) --format sql \"([^\"]+)\"").matcher(readme);
    assertThat(command.find()).isTrue();
    Result result = run("", "--rows", command.group(1), "--format", "sql", command.group(2));
    assertThat(result.out()).isNotEqualTo(run("", "--format", "sql", command.group(2)).out());
    assertThat(readme).contains("```\n" + result.out() + "```");
  }

  @Test
  void aRowCountMustBeANumberThatIsNotNegative() {
    assertThat(run("", "--rows", "t=-1", "SELECT 1"))
        .isEqualTo(new Result(2, "", "error: a count in --rows is negative\n"));
    Result word = run("", "--rows", "t=many", "SELECT 1");
    assertThat(word.status()).isEqualTo(2);
    assertThat(word.err()).contains("'many' is not a long");
  }

  @Test
  void aBareConditionIsDrawnAsAnExpression() {
    assertThat(run("", "a > 1 + 2 AND TRUE").out())
        .endsWith("== After ==\nCompare >\n:- Column a\n+- Num 3\n\n== SQL ==\na > 3\n");
  }

  @Test
  void aSubqueryIsDrawnBelowItsOperator() {
    assertThat(run("", "SELECT (SELECT 1) FROM t").out())
        .contains(
            "Project (subquery)\n:- (subquery)\n:  +- Project 1\n:     +- OneRow\n+- Scan t\n");
  }

  @Test
  void theTraceStaysOutOfTheResult() {
    Result result = run("", "--format", "sql", "--trace", "-1 < 1 + a * (1 + 1)");
    assertThat(result.out()).isEqualTo("-1 < 1 + a * 2\n");
    assertThat(result.err()).contains("ConstantFolding");
  }

  @Test
  void jsonAndDotHoldTheOptimisedTree() throws IOException {
    String sql = "s = 'é\"' || '\\'";
    JsonNode nodes = new ObjectMapper().readTree(run(sql, "--format", "json", "-").out());
    assertThat(nodes.get(2).get("value").asText()).isEqualTo("é\"\\");
    assertThat(run(sql, "--format", "dot", "-").out()).contains("Str 'é\\\"\\\\'");
  }

  @Test
  void aFileIsReadWithItsOptionAndNeverTakenForSql(@TempDir Path folder) throws IOException {
    String file = Files.writeString(folder.resolve("report"), "\uFEFFSELECT 1 + 1;\r\n").toString();
    assertThat(run("", "--format", "sql", "--file", file))
        .isEqualTo(new Result(0, "SELECT 2\n", ""));
    for (String path : List.of(file, "src/test/resources/shop.sql", "no/such.sql")) {
      assertThat(run("", path))
          .isEqualTo(
              new Result(
                  2, "", "error: '" + path + "' looks like a path; to read a file, use --file\n"));
    }
    assertThat(run("", "--format", "sql", "src/test").out()).isEqualTo("src / test\n");
  }

  @Test
  void aFileThatCannotBeReadIsNamed(@TempDir Path folder) throws IOException {
    assertThat(run("", "--file", "missing.sql").err()).startsWith("error: cannot read missing.sql");
    Path wide = Files.writeString(folder.resolve("q.sql"), "SELECT 1", StandardCharsets.UTF_16);
    assertThat(run("", "--file", wide.toString()))
        .isEqualTo(new Result(1, "", "error: the input is not UTF-8\n"));
  }

  @Test
  void exactlyOneInputIsNeeded() {
    assertThat(run("").status()).isEqualTo(2);
    assertThat(run("", "--file", "q.sql", "SELECT 1").status()).isEqualTo(2);
  }

  @Test
  void aMistypedOptionIsNotReadAsAComment() {
    Result result = run("", "--tarce", "SELECT 1");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).startsWith("Unknown option: '--tarce'");
  }

  @Test
  void badSqlGivesOneMessageAndAFailingStatus() {
    assertThat(run("", "SELECT a\nFROM t FOR UPDATE"))
        .isEqualTo(
            new Result(
                1,
                "",
                "error: line 2, column 8: syntax error or unsupported SQL at 'FOR UPDATE'\n"));
  }
}
