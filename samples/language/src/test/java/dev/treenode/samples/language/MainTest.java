package dev.treenode.samples.language;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  private static final Path EXAMPLE = Path.of("examples", "squares.txt");

  @TempDir Path directory;

  private static String run(int status, String... args) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(bytes, true, UTF_8);
    assertThat(Main.run(args, out, out)).isEqualTo(status);
    return bytes.toString(UTF_8).replace("\r\n", "\n");
  }

  private String runSource(int status, String source) throws IOException {
    return run(status, Files.writeString(directory.resolve("program"), source).toString());
  }

  @Test
  void theReadmeShowsTheExampleAndItsOutput() throws IOException {
    String readme = String.join("\n", Files.readAllLines(Path.of("README.md")));
    assertThat(readme).contains(String.join("\n", Files.readAllLines(EXAMPLE)));
    assertThat(readme).contains("```\n" + run(0, EXAMPLE.toString()) + "```");
  }

  @Test
  void lineEndsAndAByteOrderMarkMakeNoDifference() throws IOException {
    String saved = "\uFEFF" + String.join("\r\n", Files.readAllLines(EXAMPLE));
    assertThat(runSource(0, saved)).isEqualTo(run(0, EXAMPLE.toString()));
    assertThat(runSource(1, "// a\r\n\r\nprint x;")).endsWith("line 3: x is not declared\n");
  }

  @Test
  void badSourceGetsItsLineAndCause() throws IOException {
    assertThat(runSource(1, "print 1;\nprint 2"))
        .endsWith("line 2: expected ;, but found the end\n");
    assertThat(runSource(1, "{ print 1;")).contains("but found the end");
    assertThat(runSource(1, "int if;")).contains("expected a name, but found if");
    assertThat(runSource(1, "print 1 # 2;")).contains("but found #");
    assertThat(runSource(1, "print 99999999999999999999;")).contains("is too large");
    assertThat(runSource(1, "print 1.0E999;")).contains("is too large");
  }

  @Test
  void nestingWorksUpToItsLimitAndIsRefusedPastIt() throws IOException {
    assertThat(runSource(0, "print 1" + " + 1".repeat(190) + ";")).endsWith("// prints 191\n");
    assertThat(runSource(0, "{ int x; print x;".repeat(190) + "}".repeat(190))).endsWith(" 0\n");
    assertThat(runSource(1, "print 1" + " + 1".repeat(50_000) + ";")).contains("200 levels");
    assertThat(runSource(1, "print " + "(".repeat(50_000))).contains("200 levels");
    assertThat(runSource(1, "{".repeat(50_000))).contains("200 levels");
  }

  @Test
  void aMissingFileOrArgumentIsReported() {
    assertThat(run(1, directory.resolve("none").toString())).startsWith("Cannot read");
    assertThat(run(2)).startsWith("Expected one argument");
  }
}
