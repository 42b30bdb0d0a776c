package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.compiled.PlanReader;
import dev.treenode.samples.lineage.format.Details;
import dev.treenode.samples.lineage.format.TextFormat;
import dev.treenode.samples.lineagesql.script.Statement;
import dev.treenode.samples.lineagesql.script.Variables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The lineage sample's test queries, read as scripts. */
class LabelledQueriesTest {
  private static final Path QUERIES = ScriptRun.PLANS.resolve("queries");

  // The optimiser moves a condition of these, or adds keys, or the plan lacks a column's name.
  private static final Set<Integer> OTHER_KEYS = Set.of(35, 42, 56, 70, 85, 100, 101, 110);
  // The optimiser rewrites an expression of these.
  private static final Set<Integer> OTHER_EXPRESSIONS =
      Set.of(5, 18, 42, 56, 59, 62, 65, 78, 85, 89);

  static List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(QUERIES)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.endsWith(".sql"))
          .map(file -> file.substring(0, file.length() - ".sql".length()))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void aScriptGivesItsLabelsAndAgreesWithItsCompiledPlan(String name) throws IOException {
    ScriptReader reader =
        new ScriptReader(new RunState(getClass().getClassLoader(), new Variables(Map.of()), true));
    for (Path file : List.of(ScriptRun.PLANS.resolve("shop.sql"), QUERIES.resolve(name + ".sql"))) {
      Statement.split(file.toString(), Files.readString(file))
          .forEach(statement -> reader.read(statement, true));
    }
    assertThat(reader.errors()).isEmpty();
    Lineage lineage = Lineage.of(reader.job().orElseThrow());
    Path better = QUERIES.resolve(name + ".from-script");
    Path labels = Files.exists(better) ? better : QUERIES.resolve(name + ".expected");
    assertThat(TextFormat.render(lineage, new Details(false, false)).lines().toList())
        .isEqualTo(Files.readAllLines(labels));

    if (!Files.exists(better)) {
      int number = Integer.parseInt(name.substring(0, name.indexOf('_')));
      Details details =
          new Details(!OTHER_KEYS.contains(number), !OTHER_EXPRESSIONS.contains(number));
      try (InputStream plan =
          Files.newInputStream(ScriptRun.PLANS.resolve("flink-2.3/" + name + ".json"))) {
        assertThat(TextFormat.render(lineage, details))
            .isEqualTo(TextFormat.render(Lineage.of(PlanReader.read(plan)), details));
      }
    }
  }
}
