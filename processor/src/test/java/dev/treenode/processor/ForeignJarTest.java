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
import org.junit.jupiter.params.provider.ValueSource;

/** A hierarchy of classes that knows nothing of treenode is adopted from its class files. */
class ForeignJarTest {
  private static Path library;

  @BeforeAll
  static void buildTheLibrary() throws IOException {
    library = Build.library(Build.filesIn(Build.FIXTURES.resolve("libraries/foreign")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"searcher", "stepper"})
  void itsClassesAreFoundAndRebuiltAlikeOnBothCompilers(String user) throws Exception {
    List<Path> sources = Build.filesIn(Build.FIXTURES.resolve("libraries/" + user));
    Build javac = Build.of(Toolchain.JAVAC, sources, library).clean();
    Build ecj = Build.of(Toolchain.ECJ, sources, library).clean();

    javac.run(user + ".Check");
    ecj.run(user + ".Check");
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

    assertThat(errors(toolchain, adopting("shapes.Shape"), jar))
        .containsExactly(
            "1: [treenode:no-rebuild] Shape.Pile cannot be rebuilt, as the parameter parts of its constructor takes List<String>, but Shape.Pile.getParts gives List<Shape>",
            "1: [treenode:unsupported-child] Shape.Filled.first -> Tiles.tile reaches the node type Shape through Shape.Fill, where children cannot be found or replaced",
            "1: [treenode:lost-field] Shape.Frame stands for its subclass Secret, whose field Secret.inside is no component, and so would be missed and lost");
  }

  @ParameterizedTest
  @EnumSource
  void nodesThatNoTypeDeclaresAreAnError(Toolchain toolchain) throws IOException {
    String tests =
        """
        package tests;
        import java.util.List;
        @SuppressWarnings("rawtypes")
        public interface Test {
          record All(List tests) implements Test {}
          final class Any implements Test { private final List tests = null; }
          final class Both implements Test {
            private final Object[] sides;
            public Both(Test left, Test right) { sides = new Object[] {left, right}; }
          }
          final class Copied implements Test {
            private final Object value;
            public Copied(Copied other) { value = other.value; }
          }
          abstract class Custom implements Test {
            public static Custom not(Test test) { return new Custom() { final Test negated = test; }; }
          }
        }
        """;
    Path jar = Build.library(Build.save(Map.of("Test.java", tests)));

    assertThat(errors(toolchain, adopting("tests.Test"), jar))
        .containsExactly(
            "1: [treenode:unsupported-child] Test.All.tests is a raw List, so it may hold nodes",
            "1: [treenode:lost-field] Test.Any cannot be rebuilt without losing Test.Any.tests, which is no parameter of its constructor",
            "1: [treenode:no-rebuild] Test.Both cannot be rebuilt, as the parameter left of its constructor names no visible accessor or field",
            "1: [treenode:unsupported-child] Test.Custom has no accessor for nodes, but Test.Custom.not takes one, which a subclass that cannot be seen may keep");
  }

  @Test
  void anErrorBlamesWhatTheUserCanRemedy() throws IOException {
    String types =
        """
        package types;
        public interface Type {
          interface Seq<T> {}
          final class Lazy<T> implements Seq<T> { private T head; }
          abstract class Named implements Type { private final Type inner = null; }
          final class Alias extends Named { public final Type inner; public Alias(Type inner) { this.inner = inner; } }
          final class Boxed extends Named { public final Type inner; public Boxed(Type inner) { this.inner = inner; } }
          record Union(Seq<Type> options) implements Type {}
          final class Row implements Type {
            private final int kind = 0;
            public final Type field;
            public Row(Type field) { this.field = field; }
            public Row(String name, String text) { field = null; }
          }
        }
        """;
    Path jar = Build.library(Build.save(Map.of("Type.java", types)));

    assertThat(errors(Toolchain.JAVAC, adopting("types.Type"), jar))
        .containsExactly(
            "1: [treenode:lost-field] Type.Alias cannot be rebuilt without losing Type.Named.inner, as the parameter inner is for Type.Alias.inner",
            "1: [treenode:lost-field] Type.Row cannot be rebuilt without losing Type.Row.kind, which is no parameter of its constructor (field)",
            "1: [treenode:unsupported-child] Type.Union.options reaches the node type Type through Type.Seq, where children cannot be found or replaced");
  }

  @Test
  void anErrorSaysWhereAMarkGoes() throws IOException {
    List<Path> source = Build.save(Map.of("Docs.java", adopting("foreign.Step")));
    String errors = Build.of(Toolchain.JAVAC, source, library).errors().toString();

    assertThat(errors).contains("nodes may be reached through Step.Call.registry. If they are not");
    assertThat(errors).contains("For a class in a jar, @NotChild goes on an @Accessor");
  }

  private static String adopting(String root) {
    return "@dev.treenode.TreeNodeClass(of = " + root + ".class) interface Docs {}";
  }

  /** Returns the line and the first sentence of each error. */
  private static List<String> errors(Toolchain toolchain, String source, Path jar)
      throws IOException {
    return Build.of(toolchain, Build.save(Map.of("Docs.java", source)), jar).errors().stream()
        .map(error -> error.line() + ": " + error.text().split("\\. ", 2)[0])
        .toList();
  }
}
