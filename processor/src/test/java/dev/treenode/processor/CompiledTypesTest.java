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
        .startsWith(
            "[treenode:lost-field] Use.symbol -> Expr.Symbol.definition reaches the node type Expr");
  }

  @ParameterizedTest
  @EnumSource
  void aHierarchyIsAdoptedFromAJar(Toolchain toolchain) throws Throwable {
    Build.of(toolchain, sources("adopter"), jar).clean().run("adopter.Check");
  }

  /** Gradle shows a project only the signatures of another, and a private field is in none. */
  @ParameterizedTest
  @EnumSource
  void aMarkInAnotherProjectMustBeInASignature(Toolchain toolchain) throws IOException {
    String keys =
        """
        package keys;
        import dev.treenode.*;
        public class Keys {
          public static final class Field<T> {
            @NotChild private final T low;
            public Field(T low) { this.low = low; }
            public T getLow() { return low; }
          }
          public record ByHand<T>(@Metadata T low) {
            public ByHand(T low) { this.low = low; }
            public T low() { return low; }
          }
          public static final class Getter<T> {
            @NotChild private final T low;
            public Getter(T low) { this.low = low; }
            @NotChild public T getLow() { return low; }
          }
          public record Component<T>(@NotChild T low) {}
        }
        """;
    String range =
        """
        import keys.Keys.*;
        @dev.treenode.TreeNodeClass
        record Range(Field<Range> a, ByHand<Range> b, Getter<Range> c, Component<Range> d) {}
        """;
    Build library = Build.of(Toolchain.JAVAC, Build.save(Map.of("Keys.java", keys)));

    Build apart = Build.of(toolchain, Build.save(Map.of("Range.java", range)), library.classes());

    assertThat(apart.errors().stream().map(Build.Report::text))
        .containsExactly(
            "[treenode:private-mark] Keys.Field.low is compiled in another project, and only its private field is marked @NotChild, where Gradle would not notice a change. Mark Keys.Field.getLow() too.",
            "[treenode:private-mark] Keys.ByHand.low is compiled in another project, and only its private field is marked @Metadata, where Gradle would not notice a change. Mark Keys.ByHand.low() too.");
    Build.of(toolchain, Build.save(Map.of("Keys.java", keys, "Range.java", range))).clean();
  }

  private static List<Path> sources(String name) throws IOException {
    return Build.filesIn(Build.FIXTURES.resolve("libraries").resolve(name));
  }
}
