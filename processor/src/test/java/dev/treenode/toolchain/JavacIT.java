package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.toolchain.Packaged.PROCESSOR;
import static dev.treenode.toolchain.Packaged.RUNTIME;
import static dev.treenode.toolchain.Project.path;
import static dev.treenode.toolchain.Project.tool;

import dev.treenode.docs.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The documented commands are for a POSIX shell")
class JavacIT {
  private Project project;

  @BeforeEach
  void copyTheJars(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    project.copy(RUNTIME, "lib/" + RUNTIME.getFileName());
    project.copy(PROCESSOR, "lib/" + PROCESSOR.getFileName());
  }

  @Test
  void theDocumentedCommandsNeedOnlyTheTwoJars() throws Exception {
    project.copy(Quickstart.SOURCES, "src");

    assertThat(runDocumented("Plain javac")).isEqualTo(Quickstart.output());
    assertThat(neededModules("--class-path=" + RUNTIME)).isEqualTo("java.base");
  }

  @Test
  void theDocumentedCommandsBuildAModuleFromTheProcessorModulePath() throws Exception {
    project.copy(Quickstart.SOURCES, "src");
    project.copyFixture("module", "src");

    assertThat(runDocumented("Modules")).isEqualTo(Quickstart.output());
    assertThat(neededModules("--module-path=" + RUNTIME)).isEqualTo("dev.treenode,java.base");
  }

  @Test
  void aModuleCompilesWithoutAWarningAndRunsOnJavaBaseAlone() throws Exception {
    project.copy(Quickstart.SOURCES, "src");
    project.copyFixture("module", "src");

    compile("src", "-p", path(RUNTIME), "-d", "out");
    String output =
        project.run(
            tool("java"),
            "--limit-modules=quickstart",
            "--module-path=" + path(RUNTIME, "out"),
            "--module=quickstart/" + Quickstart.MAIN);

    assertThat(output).isEqualTo(Quickstart.output());
  }

  @Test
  void aCompiledRuleRewritesRecordsThatASecondJarAddsToItsFamily() throws Exception {
    project.copyFixture("library", "library");
    project.copyFixture("extension", "extension");
    compile("library", "-cp", path(RUNTIME), "-d", "library-classes", "-s", "generated");
    project.run(tool("jar"), "cf", "library.jar", "-C", "library-classes", ".");
    compile("extension", "-cp", path(RUNTIME, "library.jar"), "-d", "extension-classes");
    project.run(tool("jar"), "cf", "extension.jar", "-C", "extension-classes", ".");

    String output =
        project.run(
            tool("java"), "-cp", path(RUNTIME, "library.jar", "extension.jar"), "extension.Main");

    assertThat(output.lines().toList())
        .containsExactly("[Limit, Join, Scan, Limit, Scan]", "[Join, Scan, Scan]", "[a, b]")
        .inOrder();
  }

  @Test
  void aRebuildOverItsOwnOutputGivesTheSameBytes() throws Exception {
    project.copyFixture("library", "src");
    compile("src", "-cp", path(RUNTIME), "-d", "first");

    // That lint objects whenever a processor writes a type that is on the class path.
    compile("src", "-cp", path(RUNTIME, "first"), "-d", "second", "-Xlint:-processing");

    assertThat(project.hashes("second")).containsKey("library/LimitOps.java");
    assertThat(project.hashes("second")).containsExactlyEntriesIn(project.hashes("first"));
  }

  @Test
  void twoModulesWithOnePackageAreCompiledTogether() throws Exception {
    for (String module : List.of("first", "second")) {
      project.write(
          "src/" + module + "/module-info.java",
          "module " + module + " { requires dev.treenode; }");
      project.write(
          "src/" + module + "/ast/Expr.java",
          "package ast; @dev.treenode.TreeNodeClass sealed interface Expr extends ExprOps { record Neg(Expr "
              + module
              + ") implements Expr {} }");
    }

    compile("src", "--module-source-path", "src", "-p", path(RUNTIME), "-d", "out");

    assertThat(project.hashes("out").keySet())
        .containsAtLeast("first/ast/ExprOps.class", "second/ast/ExprOps.class");
  }

  private String runDocumented(String heading) throws Exception {
    return project.run("sh", "-ec", Page.read("docs/setup.md").block(heading, "sh"));
  }

  /** Asks jdeps, as a build does before jlink. It fails if any class that it sees is missing. */
  private String neededModules(String libraries) throws Exception {
    return project.run(tool("jdeps"), "--print-module-deps", libraries, "out").strip();
  }

  private void compile(String sources, String... options) throws Exception {
    List<String> command = project.javac(sources, options);
    command.add("--processor-path=" + PROCESSOR);
    project.run(command);
  }
}
