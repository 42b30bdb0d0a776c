package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.toolchain.Packaged.PROCESSOR;
import static dev.treenode.toolchain.Packaged.RUNTIME;

import com.google.common.collect.ImmutableList;
import dev.treenode.docs.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After each change, Gradle must build incrementally what a clean javac builds, byte for byte. */
@Tag("build-tool")
class GradleIT {
  private static final String SOURCES = "src/main/java/example/";
  private static final String CLASSES = "build/classes/java/main";
  private static final String GENERATED = "build/generated/sources/annotationProcessor/java/main";

  /** Holds the repository, for all the tests. */
  @TempDir static Path home;

  /** Not deleted after the tests, since a daemon goes on writing here once it is told to stop. */
  private static Path gradleHome;

  private static Path repository;

  private Project project;
  private int builds;

  @BeforeAll
  static void install() throws IOException {
    gradleHome = Files.createTempDirectory(Path.of("target"), "gradle").toAbsolutePath();
    repository = new Project(home).installTreenode();
  }

  @AfterAll
  static void stopTheDaemon() throws Exception {
    new Project(home).run(gradle("--stop"));
  }

  @BeforeEach
  void buildOnce(@TempDir Path folder) throws Exception {
    project = new Project(folder);
    project.write("build.gradle", Page.read("docs/setup.md").block("Gradle", "groovy"));
    project.copyFixture("gradle", "");
    project.run(gradle("compileJava"));
  }

  @Test
  void aRecordNestedInTheRootIsAddedEditedAndDeleted() throws Exception {
    edit("Expr", "// More records", "record Neg(Expr operand) implements Expr {}");
    edit("Expr", "permits", "permits Expr.Neg,");
    rebuild();
    edit("Expr", "Neg(Expr operand)", "Neg(Expr operand, Expr fallback)");
    rebuild();
    edit("Expr", "record Neg(Expr operand, Expr fallback) implements Expr {}", "");
    edit("Expr", "Expr.Neg,", "");
    rebuild();
  }

  @Test
  void aRecordInItsOwnFileIsEditedAddedAndDeleted() throws Exception {
    edit("Lit", "int value", "int value, Expr unit");
    rebuild();
    add("Var", "public record Var(String name) implements Expr {}");
    edit("Expr", "permits", "permits Var,");
    rebuild();
    delete("Lit");
    edit("Expr", "Lit,", "");
    rebuild();
  }

  @Test
  void aRecordTwoSealedInterfacesBelowTheRootIsEditedAddedAndDeleted() throws Exception {
    edit("Add", "Expr right", "java.util.List<Expr> rest");
    rebuild();
    add("Mul", "public record Mul(Expr left, Expr right) implements Binary {}");
    edit("Binary", "permits", "permits Mul,");
    rebuild();
    delete("Add");
    edit("Binary", ", Add", "");
    rebuild();
  }

  @Test
  void aRecordIsAddedAndDeletedBelowAnImplicitPermits() throws Exception {
    String added = "record Abs(Expr operand) implements Unary {}";
    edit("Unary", "// More records", added);
    rebuild();
    edit("Unary", added, "");
    rebuild();
  }

  @Test
  void aRecordBelowTheRootGainsAndLosesItsOwnAnnotation() throws Exception {
    add("Add", "@TreeNodeClass public record Add(Expr left) implements Binary, AddOps {}");
    rebuild();
    add("Add", "public record Add(Expr left) implements Binary {}");
    rebuild();
  }

  @Test
  void dataInsideAHelperRecordBecomesAChildAndThenDataAgain() throws Exception {
    edit("Guard", "String text", "Expr test");
    rebuild();
    edit("Guard", "Expr test", "String text");
    rebuild();
  }

  @Test
  void dataInsideASealedHelperBecomesAChild() throws Exception {
    edit("Text", "String text", "Expr hole");
    rebuild();
  }

  @Test
  void aSealedHelperTwoLevelsDownGainsARecordThatHoldsAChild() throws Exception {
    add("Hole", "public record Hole(Expr value) implements Inline {}");
    edit("Inline", "permits", "permits Hole,");
    rebuild();
  }

  @Test
  void dataBecomesANodeOfAnotherFamily() throws Exception {
    add("Guard", "@TreeNodeClass public record Guard(String text) implements GuardOps {}");
    rebuild();
  }

  @Test
  void aRecordOfAnOpenFamilyIsEditedAddedAndDeleted() throws Exception {
    edit("Filter", "Plan child", "Plan child, Plan other");
    rebuild();
    add("Limit", "@TreeNodeClass public record Limit(Plan child) implements Plan, LimitOps {}");
    rebuild();
    delete("Filter");
    rebuild();
  }

  @Test
  void aClassAndItsAdapterAreEdited() throws Exception {
    add(
        "Lit",
        "public final class Lit implements Expr { final Expr unit; Lit(Expr unit) { this.unit = unit; } }");
    rebuild();
    add("Adapters", "class Adapters {}");
    edit("Expr", "@TreeNodeClass", "@TreeNodeClass(adapters = Adapters.class)");
    rebuild();
    add(
        "Adapters",
        "class Adapters { @dev.treenode.Rebuild(Lit.class) static Expr lit(Expr unit) { return unit; } }");
    rebuild();
  }

  @Test
  void aHelperInAnotherProjectLosesItsNotChild() throws Exception {
    String build = Page.read("docs/setup.md").block("Gradle", "groovy");
    String key = "keys/src/main/java/keys/Key.java";
    project.write("keys/build.gradle", build);
    project.write(key, "package keys; public record Key<T>(@dev.treenode.NotChild T low) {}");
    project.write("build.gradle", build + "\ndependencies { implementation project(':keys') }");
    project.write("settings.gradle", "include 'keys'");
    edit("Lit", "int value", "keys.Key<Expr> key");
    Path support = project.folder().resolve(GENERATED + "/example/TreeNode_Expr.java");
    project.run(gradle("compileJava"));
    assertThat(Files.readString(support)).doesNotContain("Key_Type");

    project.replace(key, "@dev.treenode.NotChild", "");
    project.run(gradle("compileJava"));

    assertThat(Files.readString(support)).contains("Key_Type");
  }

  @Test
  void aHelperInAnotherProjectChangesWithoutANewSignature() throws Exception {
    String build = Page.read("docs/setup.md").block("Gradle", "groovy");
    String key = "keys/src/main/java/keys/Key.java";
    project.write("keys/build.gradle", build);
    project.write(key, "package keys; public record Key<T>(T low, T high) {}");
    project.write("build.gradle", build + "\ndependencies { implementation project(':keys') }");
    project.write("settings.gradle", "include 'keys'");
    edit("Lit", "int value", "keys.Key<Expr> key");
    project.run(gradle("compileJava"));

    project.replace(key, "T low, T high", "T high, T low");
    project.run(gradle("compileJava"));

    assertThat(
            Files.readString(project.folder().resolve(GENERATED + "/example/TreeNode_Expr.java")))
        .contains("\"high low\"");
  }

  @Test
  void dataFarDownInAnotherProjectGainsANodeWithoutTheBlockForThat() throws Exception {
    String build = Page.read("docs/setup.md").block("Gradle", "groovy").split("tasks.named", -1)[0];
    project.write("keys/build.gradle", build);
    project.write(
        "keys/src/main/java/keys/Name.java",
        "package keys; @dev.treenode.TreeNodeClass public record Name(String text) {}");
    project.write(
        "keys/src/main/java/keys/Key.java",
        "package keys; public final class Key { private final Part part = null; }");
    String part = "keys/src/main/java/keys/Part.java";
    project.write(part, "package keys; public record Part(String name) {}");
    project.write("build.gradle", build + "\ndependencies { implementation project(':keys') }");
    project.write("settings.gradle", "include 'keys'");
    edit("Lit", "int value", "keys.Key key");
    project.run(gradle("compileJava"));

    project.replace(part, "String name", "Name name");

    assertThat(project.attempt(gradle("compileJava")).errors())
        .contains("Lit.key -> Key.part -> Part.name reaches the node type Name");
  }

  @Test
  void dataBehindPrivateFieldsGainsANode() throws Exception {
    add("Outer", "public final class Outer { private final Inner inner = null; }");
    add("Inner", "final class Inner { private final String held = null; }");
    edit("Lit", "int value", "Outer outer");
    rebuild();

    edit("Inner", "String held", "Expr held");

    assertThat(project.attempt(gradle("compileJava")).errors())
        .contains("Lit.outer -> Outer.inner -> Inner.held reaches the node type Expr");
  }

  /** An incremental build has the helper only as a class file, as if it were another project's. */
  @Test
  void aPrivateFieldInTheSameProjectIsMarked() throws Exception {
    add(
        "Link",
        "public final class Link<T> { @dev.treenode.NotChild private final T to; Link(T to) { this.to = to; } T to() { return to; } }");
    edit("Lit", "int value", "Link<Expr> link");
    rebuild();

    edit("Lit", "Link<Expr> link", "Link<Expr> link, Expr unit");
    rebuild();

    add(
        "Link",
        "public final class Link<T> { private final T to; Link(T to) { this.to = to; } T to() { return to; } }");
    rebuild();
  }

  private void rebuild() throws Exception {
    Path unrelated = project.folder().resolve(CLASSES + "/example/DirOps.class");
    FileTime compiled = Files.getLastModifiedTime(unrelated);

    String log = project.run(gradle("compileJava", "--info"));

    assertThat(log).doesNotContain("Full recompilation");
    assertWithMessage("When another family was compiled")
        .that(Files.getLastModifiedTime(unrelated))
        .isEqualTo(compiled);
    String clean = "clean" + ++builds;
    project.run(
        project.javac(
            SOURCES,
            "-g",
            "--class-path=" + RUNTIME,
            "--processor-path=" + PROCESSOR,
            "-s",
            clean + "/sources",
            "-d",
            clean + "/classes"));
    assertThat(project.hashes(GENERATED))
        .containsExactlyEntriesIn(project.hashes(clean + "/sources"));
    assertThat(project.hashes(CLASSES))
        .containsExactlyEntriesIn(project.hashes(clean + "/classes"));
  }

  private void edit(String type, String before, String after) throws IOException {
    project.replace(SOURCES + type + ".java", before, after);
  }

  private void add(String type, String declaration) throws IOException {
    project.write(
        SOURCES + type + ".java",
        "package example;\nimport dev.treenode.TreeNodeClass;\n" + declaration);
  }

  private void delete(String type) throws IOException {
    Files.delete(project.folder().resolve(SOURCES + type + ".java"));
  }

  private static List<String> gradle(String... arguments) {
    return ImmutableList.<String>builder()
        .add("gradle", "--gradle-user-home", gradleHome.toString())
        .add("-Dmaven.repo.local=" + repository)
        .add(arguments)
        .build();
  }
}
