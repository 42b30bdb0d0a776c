package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.toolchain.Project.path;
import static dev.treenode.toolchain.Project.tool;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * After each edit, Eclipse's builder must give the right tree, or show an error until it is put
 * right.
 */
@Tag("build-tool")
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EclipseIT {
  /** The server takes in edits and reports errors on threads of its own, so its answer may lag. */
  private static final int ATTEMPTS = 40;

  @TempDir static Path folder;
  private static Project project;
  private static Eclipse eclipse;
  private static int tests;

  /** Each test has a package of its own in the one project. */
  private final String name = "case" + ++tests;

  @BeforeAll
  static void openTheProject() throws Exception {
    project = new Project(folder.resolve("edits"));
    project.copyFixture("eclipse", "");
    project.copy(Packaged.RUNTIME, "runtime.jar");
    project.copy(Packaged.PROCESSOR, "processor.jar");
    Files.createDirectory(project.folder().resolve("src"));
    Files.createDirectory(project.folder().resolve("generated"));
    Project scratch = new Project(folder.resolve("scratch"));
    scratch.copy("processor/src/test/resources/libraries/foreign", "foreign");
    scratch.run(scratch.javac("foreign", "-parameters", "-d", "classes"));
    scratch.run(tool("jar"), "cf", "../edits/foreign.jar", "-C", "classes", ".");
    eclipse = new Eclipse(project.folder(), scratch);
  }

  @AfterAll
  static void closeIt() {
    eclipse.close();
  }

  @Test
  void recordsInTheirOwnFilesAreEditedAndDeleted() throws Exception {
    write("Expr", "@TreeNodeClass sealed interface Expr permits Num, Minus, Hint {}");
    write("Num", "record Num(int n) implements Expr {}");
    write("Minus", "record Minus(Expr a, Expr b) implements Expr {}");
    write("Hint", "record Hint(Remark remark) implements Expr {}");
    write("Remark", "record Remark(Object on) {}");
    prints(
        "ExprTrees.of(new Minus(new Num(1), new Hint(new Remark(new Num(2))))).transformUp(Num.class, num -> new Num(-num.n()))");
    expect("Minus[a=Num[n=-1], b=Hint[remark=Remark[on=Num[n=2]]]]");

    write("Minus", "record Minus(Expr b, Expr a) implements Expr {}");
    expect("Minus[b=Num[n=-1], a=Hint[remark=Remark[on=Num[n=2]]]]");
    write("Remark", "record Remark(Expr on) {}");
    expect("Minus[b=Num[n=-1], a=Hint[remark=Remark[on=Num[n=-2]]]]");
    write(
        "Remark",
        "record Remark(Expr on, java.util.function.Supplier<Expr> later) { Remark(Expr on) { this(on, null); } }");
    expectError("[treenode:unsupported-child] Hint.remark -> Remark.later reaches");
    write("Remark", "record Remark(@NotChild Expr on) {}");
    expect("Minus[b=Num[n=-1], a=Hint[remark=Remark[on=Num[n=2]]]]");

    delete("Hint");
    write("Expr", "@TreeNodeClass sealed interface Expr permits Num, Minus {}");
    prints("ExprTrees.family().nodeClasses().size()");
    expect("2");
  }

  @Test
  void aLoweringAndMetadataFollowTheirRecords() throws Exception {
    write("Span", "record Span(int at) {}");
    write("Sides", "record Sides<T>(T x, T y) {}");
    write(
        "Before",
        "@TreeNodeClass sealed interface Before { record Leaf(Span span) implements Before {} record Two(Sides<Before> sides) implements Before {} }");
    write(
        "After",
        "@TreeNodeClass sealed interface After { record Leaf(Span span) implements After {} record Two(Sides<After> sides) implements After {} }");
    write(
        "Lower",
        "@Lowering(from = Before.class, to = After.class) class Lower extends LowerBase {}");
    prints("new Lower().fold(new Before.Two(new Sides<>(new Before.Leaf(new Span(1)), null)))");
    expect("Two[sides=Sides[x=Leaf[span=Span[at=1]], y=null]]");

    write("Sides", "record Sides<T>(T y, T x) {}");
    expect("Two[sides=Sides[y=Leaf[span=Span[at=1]], x=null]]");
    prints(
        "BeforeTrees.of(new Before.Leaf(new Span(1))).structurallyEquals(new Before.Leaf(new Span(2)))");
    expect("false");
    write("Span", "@Metadata record Span(int at) {}");
    expect("true");
  }

  @Test
  void packagesAreSearchedInAJarAndInTheProject() throws Exception {
    write(
        "Docs",
        """
        @TreeNodeClass(of = foreign.Doc.class, except = {foreign.Doc.Live.class, foreign.Doc.Note.class}, derived = {"length", "Text.place"}, effectivelyFinal = "place")
        interface Docs {}""");
    write("Shape", "interface Shape {}");
    write("Dot", "record Dot() implements Shape {}");
    write("Shapes", "@TreeNodeClass(of = Shape.class) interface Shapes {}");
    prints(
        "DocsTrees.of(new foreign.Doc.Link(new foreign.Target.Figure(new foreign.Doc.Text(\"a\")))).treeSize() + \" \" + ShapesTrees.family().nodeClasses().size()");
    expect("2 1");

    write("Ring", "record Ring(Shape inside) implements Shape {}");
    expect("2 2");
    delete("Ring");
    expect("2 1");
  }

  @Test
  void anErrorOnARecordIsShownUntilItIsPutRight() throws Exception {
    String lazy = "java.util.function.Supplier<%s>";
    write(
        "Nested",
        "@TreeNodeClass sealed interface Nested { record In("
            + lazy.formatted("Nested")
            + " in) implements Nested {} }");
    prints("NestedTrees.of(new Nested.In(null)).treeSize()");
    expectError("Nested.java: [treenode:unsupported-child] Nested.In.in reaches");
    write(
        "Nested",
        "@TreeNodeClass sealed interface Nested { record In(Nested in) implements Nested {} }");
    expect("1");

    write(
        "Alone",
        "@TreeNodeClass record Alone(" + lazy.formatted("Alone") + " in) implements AloneOps {}");
    expectError("[treenode:unsupported-child] Alone.in reaches");
    write("Alone", "@TreeNodeClass record Alone(Alone in) implements AloneOps {}");
    expect("1");
  }

  private void write(String type, String declaration) throws IOException {
    boolean isNew = !Files.exists(file(type));
    project.write(
        file(type).toString(), "package " + name + ";\nimport dev.treenode.*;\n" + declaration);
    eclipse.changed(file(type), isNew);
  }

  private void prints(String expression) throws IOException {
    write(
        "Main",
        "class Main { public static void main(String[] a) { System.out.print("
            + expression
            + "); } }");
  }

  private void delete(String type) throws IOException {
    Files.delete(file(type));
    eclipse.changed(file(type), false);
  }

  private Path file(String type) {
    return project.folder().resolve("src/" + name + "/" + type + ".java");
  }

  private void expect(String output) throws Exception {
    assertThat(outcome(output::equals)).isEqualTo(output);
  }

  private void expectError(String error) throws Exception {
    assertThat(outcome(text -> text.contains(error))).contains(error);
  }

  /** Returns the errors or, if there are none, what the program prints. */
  private String outcome(Predicate<String> isSettled) throws Exception {
    String outcome = "";
    for (int i = 0; i < ATTEMPTS && (i == 0 || !isSettled.test(outcome)); i++) {
      Thread.sleep(300);
      outcome = String.join("\n", eclipse.build());
      if (outcome.isEmpty()) {
        Project.Result run =
            project.attempt(
                List.of(
                    tool("java"),
                    "-cp",
                    path("classes", "runtime.jar", "foreign.jar"),
                    name + ".Main"));
        outcome = run.output() + run.errors();
      }
    }
    return outcome;
  }
}
