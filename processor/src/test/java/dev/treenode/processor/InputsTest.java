package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each directory of {@code inputs} is a package that compiles without a warning, and whose {@code
 * Check.run()} passes. Those of {@code inputs21} join them on a JDK with pattern switches.
 */
class InputsTest {
  private static final Map<Toolchain, Build> TOGETHER = new EnumMap<>(Toolchain.class);

  @TestFactory
  List<DynamicTest> everyFixtureCompilesAndRuns() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Toolchain toolchain : Toolchain.values()) {
      for (Path fixture : fixtures()) {
        String name = fixture.getFileName().toString();
        String check = name.equals("unnamed_package") ? "Check" : name + ".Check";
        tests.add(
            dynamicTest(
                name + " on " + toolchain, () -> build(toolchain, fixture).clean().run(check)));
      }
    }
    return tests;
  }

  @Test
  void bothCompilersGenerateTheSameBytes() throws IOException {
    assertSameFiles(together(Toolchain.ECJ), together(Toolchain.JAVAC));
  }

  @Test
  void neitherTheLocaleNorTheOrderOfSourcesChangesAByte() throws IOException {
    List<Path> reversed = sources();
    Collections.reverse(reversed);
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    Build turkish;
    try {
      turkish = Build.of(Toolchain.JAVAC, reversed);
    } finally {
      Locale.setDefault(before);
    }

    assertSameFiles(turkish, together(Toolchain.JAVAC));
    assertThat(turkish.generated().get("component_names/NamesOps.java")).contains(" withId(");
  }

  @Test
  @Tag("slow")
  void aSecondBuildOverOldOutputGeneratesTheSameBytes() throws IOException {
    List<Path> sources = sources();
    // javac 17 crashes on a generated record that is on the class path too, with any processor.
    sources.removeIf(source -> source.getParent().endsWith("other_processor"));
    Build first = together(Toolchain.JAVAC);

    Build second = Build.of(Toolchain.JAVAC, sources, first.classes());

    assertThat(second.errors()).isEmpty();
    assertThat(second.generated()).containsKey("sorts/NodeOps.java");
    assertThat(first.generated()).containsAtLeastEntriesIn(second.generated());
  }

  @Test
  void ecjRefusesToRegenerateOverOldOutputAndThatIsOneError() throws IOException {
    List<Path> sources = Build.filesIn(Build.FIXTURES.resolve("inputs/sorts"));

    List<Build.Report> errors =
        Build.of(Toolchain.ECJ, sources, together(Toolchain.ECJ).classes()).errors();

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text()).startsWith("[treenode:cannot-write]");
  }

  /** ECJ leaves a missing type out of the permitted ones, so it cannot be waited for there. */
  @Test
  void aPermittedRecordMayComeFromAnotherProcessor() throws Throwable {
    Build.of(Toolchain.JAVAC, Build.filesIn(Build.FIXTURES.resolve("javac/late_record")))
        .clean()
        .run("late_record.Check");
  }

  @Test
  void copyMethodsKeepTheAnnotationsOfTheirComponents() throws IOException {
    String ops = together(Toolchain.JAVAC).generated().get("annotations/ExprMaybeOps.java");

    assertThat(ops).contains("withOne(@Nullable Expr one)");
    assertThat(ops).contains("withMany(List<@Nullable Expr> many)");
    assertThat(ops).contains("withArray(Expr @Nullable [] array)");
    assertThat(ops).contains("withNested(Expr. @Nullable Lit nested)");
    assertThat(ops).contains("withOld(@CheckForNull Expr old)");
  }

  /** On ECJ the first of these annotations is left out, so the bytes differ there. */
  @ParameterizedTest
  @EnumSource
  void copiedAnnotationsKeepTheirValues(Toolchain toolchain) throws IOException {
    String trees = together(toolchain).generated().get("annotation_values/ExprTrees.java");
    assertThat(trees).contains("@Limit(f = 0f / 0, d = {-1d / 0, 1d / 0, -0.0d})");
    assertThat(trees).contains("@Limit(inner = @Inner({}), d = {})");
  }

  private static void assertSameFiles(Build actual, Build expected) throws IOException {
    assertThat(actual.errors()).isEmpty();
    Map<String, String> files = actual.generated();
    assertThat(files.keySet()).isEqualTo(expected.generated().keySet());
    expected
        .generated()
        .forEach((name, text) -> assertWithMessage(name).that(files.get(name)).isEqualTo(text));
  }

  /** One build of all is quick. If it fails, a build of each shows which is at fault. */
  private static Build build(Toolchain toolchain, Path fixture) throws IOException {
    Build together = together(toolchain);
    return together.reports().isEmpty() ? together : Build.of(toolchain, Build.filesIn(fixture));
  }

  private static Build together(Toolchain toolchain) throws IOException {
    if (!TOGETHER.containsKey(toolchain)) {
      TOGETHER.put(toolchain, Build.of(toolchain, sources()));
    }
    return TOGETHER.get(toolchain);
  }

  private static List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (Path fixture : fixtures()) {
      sources.addAll(Build.filesIn(fixture));
    }
    return sources;
  }

  private static List<Path> fixtures() throws IOException {
    List<Path> fixtures = new ArrayList<>(Build.entriesOf(Build.FIXTURES.resolve("inputs")));
    if (Runtime.version().feature() >= 21) {
      fixtures.addAll(Build.entriesOf(Build.FIXTURES.resolve("inputs21")));
    }
    return fixtures;
  }
}
