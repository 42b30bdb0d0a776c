package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.docs.Page;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("build-tool")
class MavenIT {
  private Project project;
  private String command;

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    project.installTreenode();
    project.copyFixture("maven", ".mvn");
    String downloads = Path.of(System.getProperty("local.repository")).toUri().toString();
    project.replace(".mvn/settings.xml", "DOWNLOADS", downloads);
    command = Page.read("samples/quickstart/README.md").block("Run it", "sh");
  }

  @Test
  void aCopyOfTheQuickstartPrintsWhatItsReadmeSays() throws Exception {
    copyTheQuickstart();

    assertThat(project.run("sh", "-ec", command)).contains(Quickstart.output());
  }

  @Test
  void aModuleWithTheProcessorOnlyOnItsProcessorPathIsBuiltAgainAfterAnEdit() throws Exception {
    copyTheQuickstart();
    project.copyFixture("module", "src/main/java");
    project.replace("pom.xml", "<scope>provided</scope>", "<scope>test</scope>");
    project.run("sh", "-ec", command);

    project.replace(
        "src/main/java/dev/treenode/samples/quickstart/Expr.java",
        "Add(Expr left, Expr right)",
        "Add(Expr left, @dev.treenode.NotChild Expr right)");

    // The right operands are now data, so they are printed on their parents' lines.
    assertThat(project.run("sh", "-ec", command)).contains(":     +- Lit 1\n+- Lit 4\n");
  }

  /** The last line shows that Kotlin knows the nullness of the runtime, and not of the JDK. */
  @Test
  void kotlinUsesGeneratedCodeOfNodesThatHoldAKotlinClass() throws Exception {
    project.copyFixture("kotlin", "");

    assertThat(project.run("sh", "-ec", command)).contains("[3, 4]\n8\n2\n[true, false]\n");
  }

  @Test
  void lombokAndMapStructWorkOnNodes() throws Exception {
    project.copyFixture("processors", "");

    assertThat(project.run("sh", "-ec", command)).contains("[2, 6, 8]\nmax\n");
  }

  private void copyTheQuickstart() throws IOException {
    project.copy("samples/quickstart/pom.xml", "pom.xml");
    project.copy(Quickstart.SOURCES, "src/main/java");
  }
}
