package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** Generated code must suit other file systems, and builds that check comments. */
class PortabilityTest {
  private static final String GROUPS =
      """
      @dev.treenode.TreeNodeClass
      sealed interface Unit extends UnitOps {}

      %1$s record MatchGroup(Unit inner) implements Unit %2$s {}

      record Group(Unit inner) implements Unit {}

      sealed interface Match extends Unit {
        %1$s record group(Unit inner) implements Match %3$s {}
      }
      """;

  @Test
  void noTwoClassFilesDifferOnlyByCase() throws IOException {
    Build build = build(GROUPS.formatted("", "", "")).clean();

    assertThat(
            Build.filesIn(build.classes()).stream()
                .map(file -> file.toString().toLowerCase(Locale.ROOT))
                .toList())
        .containsNoDuplicates();
  }

  @Test
  void namesThatUsersWriteCannotBeChangedSoTheyAreAnError() throws IOException {
    Build build =
        build(
            GROUPS.formatted("@dev.treenode.TreeNodeClass", ", MatchGroupOps", ", MatchgroupOps"));

    assertThat(build.errors()).isNotEmpty();
    assertThat(build.errors().get(0).text())
        .startsWith(
            "[treenode:name-clash] MatchGroup generates MatchGroupOps, which differs only by case from MatchgroupOps.");
  }

  @Test
  void generatedCommentsPassDoclint() throws IOException {
    String source =
        """
        package api;

        import dev.treenode.TreeNodeClass;

        @TreeNodeClass
        public sealed interface Tree<T> extends TreeOps<T> {
          @TreeNodeClass
          sealed interface Inner<T> extends Tree<T>, TreeInnerOps<T> {}

          @TreeNodeClass
          sealed interface Tip<T> extends Tree<T>, TreeTipOps<T> {}

          record Edge<T>(Tree<T> target) {}

          record Leaf<T>(T value) implements Tip<T> {}

          @TreeNodeClass
          record Fork<T>(java.util.List<Edge<T>> edges) implements Inner<T>, TreeForkOps<T> {}
        }
        """;
    List<Path> sources = Build.save(Map.of("api/Tree.java", source));
    Build build = Build.of(Toolchain.JAVAC, sources).clean();
    List<Path> generated = Build.filesIn(build.directory().resolve("generated"));
    assertThat(generated).isNotEmpty();

    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-Xdoclint:all/protected",
                "-Werror",
                "-d",
                build.classes().toString(),
                "-cp",
                build.classes() + File.pathSeparator + System.getProperty("java.class.path")));
    generated.forEach(file -> arguments.add(file.toString()));
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log);

    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));

    assertThat(log.toString()).isEmpty();
    assertThat(status).isEqualTo(0);
  }

  private static Build build(String source) throws IOException {
    return Build.of(Toolchain.JAVAC, Build.save(Map.of("Unit.java", source)));
  }
}
