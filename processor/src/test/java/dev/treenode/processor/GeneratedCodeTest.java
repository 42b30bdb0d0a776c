package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** What users see of the generated code. */
class GeneratedCodeTest {
  private static final Path GOLDEN = Build.FIXTURES.resolve("golden");

  @Test
  void aSmallFamilyGeneratesTheGoldenFiles() throws IOException {
    Map<String, String> generated =
        Build.of(Toolchain.JAVAC, Build.filesIn(GOLDEN.resolve("input"))).clean().generated();
    Path expected = Files.createDirectories(GOLDEN.resolve("expected"));
    if (Boolean.getBoolean("golden.update")) {
      for (Path old : Build.filesIn(expected)) {
        Files.delete(old);
      }
      for (Map.Entry<String, String> file : generated.entrySet()) {
        Files.writeString(expected.resolve(Path.of(file.getKey()).getFileName()), file.getValue());
      }
    }

    assertThat(Build.filesIn(expected)).hasSize(generated.size());
    for (Path file : Build.filesIn(expected)) {
      assertWithMessage("%s; to accept the change, run this test with -Dgolden.update=true", file)
          .that(generated.get("input/" + file.getFileName()))
          .isEqualTo(Files.readString(file).replace("\r\n", "\n"));
    }
  }

  @Test
  void aNewRecordBreaksAVisitorThatLacksIt() {
    JavaFileObject visitor =
        JavaFileObjects.forSourceString(
            "Value",
            """
            class Value implements ExprVisitor<Integer> {
              @Override public Integer visitLit(Expr.Lit lit) { return lit.value(); }
            }
            """);

    CompilationSubject.assertThat(compile("", visitor)).succeededWithoutWarnings();
    Compilation grown = compile("record Neg(Expr operand) implements Expr {}", visitor);
    CompilationSubject.assertThat(grown).hadErrorCount(1);
    CompilationSubject.assertThat(grown).hadErrorContaining("visitNeg").inFile(visitor).onLine(1);
  }

  private static Compilation compile(String moreRecords, JavaFileObject visitor) {
    String family =
        """
        @dev.treenode.TreeNodeClass sealed interface Expr extends ExprOps {
          record Lit(int value) implements Expr {}
        """;
    return Compiler.javac()
        .withProcessors(new TreeNodeProcessor())
        .withOptions("-Xlint:all,-path", "-Werror")
        .compile(JavaFileObjects.forSourceString("Expr", family + moreRecords + "}"), visitor);
  }
}
