package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.toolchain.Packaged.PROCESSOR;
import static dev.treenode.toolchain.Packaged.RUNTIME;
import static dev.treenode.toolchain.Project.path;
import static dev.treenode.toolchain.Project.tool;

import dev.treenode.Jars;
import dev.treenode.docs.Checkout;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** JaCoCo, the Checker Framework and ProGuard, on every kind of generated code. */
@Tag("build-tool")
class OtherToolsIT {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private Project project;

  @BeforeEach
  void createProject(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    project.copyFixture("analysis", "src");
    project.copyFixture("tools", "src");
    project.copyFixture("library", "src");
    project.replace(
        "src/example/Large.java",
        "// Enough records for dispatch by table",
        "record Only(Large child) implements Large {}");
  }

  @Test
  void jacocoCountsNoGeneratedClass() throws Exception {
    project.run(compile(PROCESSOR));
    project.run(
        tool("java"),
        "-cp",
        CLASS_PATH,
        "org.jacoco.cli.internal.Main",
        "report",
        "--classfiles",
        "out",
        "--csv",
        "report.csv");

    List<String> counted =
        Files.readAllLines(project.folder().resolve("report.csv")).stream()
            .map(row -> row.split(",", -1))
            .filter(row -> !row[3].equals("0"))
            .map(row -> row[2])
            .toList();
    assertThat(counted).contains("Main");
    assertThat(
            counted.stream()
                .filter(
                    name ->
                        name.matches(
                            ".*(TreeNode_|Trees|Ops|Folder|Scanner|Rewriter|Slots|Base).*")))
        .isEmpty();
  }

  @Test
  void theCheckerFrameworkFindsFaultsOnlyInWhatTheUserWrote() throws Exception {
    project.write(
        "src/example/Faulty.java",
        "package example; class Faulty { String name() { return null; } }");
    List<String> command = compile(path(PROCESSOR, jars("checker")));
    command.addAll(
        List.of(
            "-Xmaxerrs",
            "1000",
            "-processor",
            "dev.treenode.processor.TreeNodeProcessor,org.checkerframework.checker.nullness.NullnessChecker"));
    for (String opening : Files.readAllLines(Checkout.ROOT.resolve(".mvn/jvm.config"))) {
      command.add("-J" + opening.replace(' ', '='));
    }

    List<String> errors =
        project
            .attempt(command)
            .errors()
            .lines()
            .filter(line -> line.matches(".*\\.java:\\d+: (error|warning).*"))
            .toList();

    assertThat(errors.toString()).contains("Faulty.java");
    assertThat(errors.stream().filter(line -> line.startsWith("out"))).isEmpty();
  }

  @Test
  void aProgramPrintsTheSameOnceProGuardHasRenamedIt() throws Exception {
    project.run(compile(PROCESSOR));
    String before = project.run(tool("java"), "-cp", path("out", RUNTIME), "tools.Main");
    project.write(
        "rules.pro",
        Jars.text(RUNTIME, "META-INF/proguard/treenode-runtime.pro")
            + """
        -injars out(tools/**.class)
        -injars %s(dev/**.class)
        -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
        -outjars small.jar
        -printmapping mapping.txt
        -keepattributes Record,Signature,PermittedSubclasses,MethodParameters
        -keep class tools.Main { public static void main(java.lang.String[]); }
        """
                .formatted(RUNTIME));

    project.run(tool("java"), "-cp", CLASS_PATH, "proguard.ProGuard", "@rules.pro");

    assertThat(Files.readString(project.folder().resolve("mapping.txt")))
        .containsMatch("tools.Sides -> \\S*\\.[a-z]:");
    assertThat(before).contains("Num -2");
    assertThat(project.run(tool("java"), "-cp", "small.jar", "tools.Main")).isEqualTo(before);
  }

  private List<String> compile(Object processors) throws IOException {
    return project.javac(
        "src",
        "-Xlint:-processing,-path",
        "--class-path=" + path(RUNTIME, jars("jspecify|checker-qual|guava")),
        "--processor-path=" + processors,
        "-d",
        "out");
  }

  private static String jars(String names) {
    return path(
        Stream.of(CLASS_PATH.split(File.pathSeparator))
            .filter(jar -> Path.of(jar).getFileName().toString().matches("(" + names + ").*"))
            .toArray());
  }
}
