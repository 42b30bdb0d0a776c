package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Roots, helper records and other families may come from a jar. */
class CompiledTypesTest {
  private static Path jar;

  @BeforeAll
  static void buildTheLibrary() throws IOException {
    Build library = Build.of(Toolchain.JAVAC, sources("base")).clean();
    Files.delete(library.classes().resolve("library/Absent.class"));
    jar = library.directory().resolve("library.jar");
    String[] arguments = {"cf", jar.toString(), "-C", library.classes().toString(), "."};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
        .isEqualTo(0);
  }

  @ParameterizedTest
  @EnumSource
  void familiesAreExtendedAndHelpersReadFromAJar(Toolchain toolchain) throws Throwable {
    Build.of(toolchain, sources("user"), jar).clean().run("user.Check");
  }

  @ParameterizedTest
  @EnumSource
  void aNodeInAPrivateFieldOfACompiledClassIsFound(Toolchain toolchain) throws IOException {
    String source =
        "@dev.treenode.TreeNodeClass record Use(library.Expr.Symbol symbol) implements UseOps {}";

    List<Build.Report> errors =
        Build.of(toolchain, Build.save(Map.of("Use.java", source)), jar).errors();

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text())
        .startsWith("[treenode:unsupported-child] Use.symbol reaches the node type Expr");
  }

  private static List<Path> sources(String name) throws IOException {
    return Build.filesIn(Build.FIXTURES.resolve("libraries").resolve(name));
  }
}
