package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A hierarchy of classes that knows nothing of treenode is adopted from its class files. */
class ForeignJarTest {
  private static Path library;

  @BeforeAll
  static void buildTheLibrary() throws IOException {
    library = Build.library(Build.filesIn(Build.FIXTURES.resolve("libraries/foreign")));
  }

  @Test
  void itsClassesAreFoundAndRebuiltAlikeOnBothCompilers() throws Exception {
    List<Path> sources = Build.filesIn(Build.FIXTURES.resolve("libraries/searcher"));
    Build javac = Build.of(Toolchain.JAVAC, sources, library).clean();
    Build ecj = Build.of(Toolchain.ECJ, sources, library).clean();

    javac.run("searcher.Check");
    ecj.run("searcher.Check");
    assertThat(ecj.generated()).isEqualTo(javac.generated());
  }

  @ParameterizedTest
  @EnumSource
  void eachCauseIsReportedOnceAndOnALineOfTheUsers(Toolchain toolchain) throws IOException {
    String docs =
        """
        import foreign.Doc;
        @dev.treenode.TreeNodeClass(of = Doc.class, except = Doc.Live.class, effectivelyFinal = "place", packages = "foreign.extra", derived = "length")
        interface Docs {
          @dev.treenode.Rebuild
          static Doc.Link link(int place, foreign.Target target) { return null; }
        }
        """;

    assertThat(errors(toolchain, docs, library))
        .containsExactly(
            "3: [treenode:no-rebuild] Doc.Note cannot be rebuilt, as the parameter place of its constructor takes Doc.Place, but Doc.getPlace gives Optional<Doc.Place>",
            "5: [treenode:no-rebuild] Doc.Link cannot be rebuilt, as the parameter place of Docs.link takes int, but Doc.getPlace gives Optional<Doc.Place>");
  }

  @ParameterizedTest
  @EnumSource
  void whatCannotBeOpenedIsAnError(Toolchain toolchain) throws IOException {
    String shapes =
        """
        package shapes;
        import java.util.List;
        public interface Shape {
          final class Pile implements Shape {
            private final List<Shape> parts = List.of();
            public Pile(List<String> parts) {}
            public List<Shape> getParts() { return parts; }
          }
          interface Fill {}
          record Filled(Fill first, Fill second) implements Shape {}
          abstract class Frame implements Shape {
            public static Frame of() { return new Secret(); }
          }
        }
        final class Tiles implements Shape.Fill { final Shape tile = null; }
        final class Secret extends Shape.Frame { final Shape inside = null; }
        """;
    Path jar = Build.library(Build.save(Map.of("Shape.java", shapes)));

    assertThat(
            errors(
                toolchain,
                "@dev.treenode.TreeNodeClass(of = shapes.Shape.class) interface Docs {}",
                jar))
        .containsExactly(
            "1: [treenode:no-rebuild] Shape.Pile cannot be rebuilt, as the parameter parts of its constructor takes List<String>, but Shape.Pile.getParts gives List<Shape>",
            "1: [treenode:unsupported-child] Shape.Filled.first -> Tiles.tile reaches the node type Shape through Shape.Fill, where children cannot be found or replaced",
            "1: [treenode:lost-field] Shape.Frame stands for its subclass Secret, whose field Secret.inside is no component, and so would be missed and lost");
  }

  /** Returns the line and the first sentence of each error. */
  private static List<String> errors(Toolchain toolchain, String source, Path jar)
      throws IOException {
    return Build.of(toolchain, Build.save(Map.of("Docs.java", source)), jar).errors().stream()
        .map(error -> error.line() + ": " + error.text().split("\\. ", 2)[0])
        .toList();
  }
}
