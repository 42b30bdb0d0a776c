package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.toolchain.Packaged.PROCESSOR;
import static dev.treenode.toolchain.Packaged.RUNTIME;
import static dev.treenode.toolchain.Project.path;

import dev.treenode.docs.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Error Prone, NullAway and javac's lints, with no exemption for generated code. */
@Tag("analysis")
class AnalysisIT {
  private static final String ANALYSERS = System.getProperty("analysis.path");

  private Project project;

  @BeforeEach
  void createProject(@TempDir Path folder) {
    project = new Project(folder);
  }

  /** The quickstart's pom has no parent, so this is where it gets its static checks. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theQuickstartAndEveryKindOfGeneratedCodeAreClean(boolean jspecifyMode) throws Exception {
    project.copy(Quickstart.SOURCES, "src");
    project.copyFixture("analysis", "src");
    project.copyFixture("library", "src");
    String records =
        IntStream.range(0, 130)
            .mapToObj("record Node%d(Large child) implements Large {}\n"::formatted)
            .collect(Collectors.joining());
    project.replace("src/example/Large.java", "// Enough records for dispatch by table", records);

    assertThat(analyse(jspecifyMode)).isEqualTo(new Project.Result(0, "", ""));
  }

  @Test
  void faultsAreReportedInCodeMarkedAsGenerated() throws Exception {
    project.copyFixture("faulty", "src");

    String errors = analyse(false).errors();

    assertThat(errors).contains("[NullAway]");
    assertThat(errors).contains("[UnusedVariable]");
  }

  private Project.Result analyse(boolean jspecifyMode) throws IOException, InterruptedException {
    List<String> command =
        project.javac(
            "src",
            // This lint objects to any annotation that no processor reads, such as @Nullable.
            "-Xlint:-processing",
            "--class-path=" + path(RUNTIME, ANALYSERS),
            "--processor-path=" + path(PROCESSOR, ANALYSERS),
            "-XDcompilePolicy=simple",
            "-XDaddTypeAnnotationsToSymbol=true",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -XepOpt:NullAway:AnnotatedPackages=dev.treenode,example,library"
                + " -XepOpt:NullAway:JSpecifyMode="
                + jspecifyMode,
            "-d",
            "out");
    for (String opening : Files.readAllLines(Checkout.ROOT.resolve(".mvn/jvm.config"))) {
      command.add("-J" + opening.replace(' ', '='));
    }
    return project.attempt(command);
  }
}
