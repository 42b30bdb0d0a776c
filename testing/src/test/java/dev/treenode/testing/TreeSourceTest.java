package dev.treenode.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import dev.treenode.print.TreeDiff;
import dev.treenode.testing.Expr.*;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Year;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeSourceTest {
  @TempDir Path folder;

  /** Pastes each tree's source into a class of another package, and returns what those build. */
  private List<Object> compileAndRun(List<? extends TreeView<?>> trees) throws Exception {
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
    for (int i = 0; i < trees.size(); i++) {
      String[] halves = TreeSource.of(trees.get(i)).split("\n\n", 2);
      String source =
          "%s\npublic class Case%d { public static Object run() {\n%s return tree; } }"
              .formatted(halves[0], i, halves[1]);
      arguments.add(
          Files.writeString(folder.resolve("Case" + i + ".java"), source, US_ASCII).toString());
    }
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertWithMessage("%s", log).that(status).isEqualTo(0);
    List<Object> built = new ArrayList<>();
    try (var loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (int i = 0; i < trees.size(); i++) {
        built.add(loader.loadClass("Case" + i).getMethod("run").invoke(null));
      }
    }
    return built;
  }

  @SuppressWarnings("unchecked")
  private void assertRoundTrips(List<? extends TreeView<?>> trees) throws Exception {
    List<Object> built = compileAndRun(trees);
    for (int i = 0; i < trees.size(); i++) {
      TreeFamily<Object> family = (TreeFamily<Object>) TreeFamily.containing(trees.get(i));
      assertThat(TreeDiff.includingMetadata(trees.get(i), family.of(built.get(i)))).isEmpty();
    }
  }

  @Test
  void randomTreesOfEveryKindAreBuiltAgain() throws Exception {
    List<TreeView<?>> trees = new ArrayList<>();
    RandomTrees<Zoo> zoo = RandomTrees.of(ZooTrees.family());
    Random random = new Random(2);
    for (int i = 0; i < 12; i++) {
      trees.add(ZooTrees.of(zoo.next(random, 60)));
      trees.add(RandomTrees.of(TypedTrees.family()).withTypeArguments(Long.class).next(random, 12));
      trees.add(RandomTrees.of(TreeTrees.family()).withTypeArguments(Object.class).next(random, 9));
    }
    assertRoundTrips(trees);
  }

  @Test
  void hardValuesAreBuiltAgain() throws Exception {
    String everyChar =
        new String(IntStream.rangeClosed(0, Character.MAX_VALUE).toArray(), 0, 1 << 16);
    List<Object> data =
        Arrays.asList(
            null,
            '\'',
            '\\',
            Long.MIN_VALUE,
            Integer.MIN_VALUE,
            -0.0f,
            Float.NaN,
            Collections.singletonList(null),
            Collections.singletonList(new String[] {"a"}),
            Collections.singletonMap(null, Optional.of(Map.entry(1, new byte[] {-1}))),
            new Var("a node as data"),
            "#\\\n#\\\"#\\é".replace('#', Character.MIN_HIGH_SURROGATE),
            Year.of(12_345),
            YearMonth.of(12_345, 1),
            int[].class);
    Meta meta =
        Meta.of(Origin.at(1, 2).withOffsets(3, 4).withSourceName("a\\u"))
            .withTag(new Tag<>("seen", Boolean.class), true);
    Expr deep = new Lit(1);
    for (int i = 0; i < 1500; i++) {
      deep = new Neg(deep);
    }
    assertRoundTrips(
        List.of(
            new Call(everyChar, List.of(new Var("\\u000a\" */ \\"), new Var(null))),
            new Tree.Leaf<>(1, data),
            ZooTrees.of(new Zoo.Block(List.of(new Zoo.Match(null, (Zoo.Arm[]) null)), meta)),
            ZooTrees.of(
                new Zoo.Not(
                    Zoo.Swapped.of(
                        new Zoo.Not(null), new Zoo.Overloaded((Zoo.Value) Zoo.Keyword.THIS, -1)))),
            ZooTrees.of(
                new Zoo.Either((Collection<Zoo.Value>) List.<Zoo.Value>of(Zoo.Keyword.THIS))),
            deep));
  }

  @Test
  void aSharedSubtreeIsWrittenOnce() {
    Expr shared = new Neg(new Lit(1));
    assertThat(TreeSource.of(new Add(shared, shared)))
        .isEqualTo(
            """
            import dev.treenode.testing.Expr;

            var neg1 = new Expr.Neg(new Expr.Lit(1));
            Expr tree = new Expr.Add(neg1, neg1);
            """);
  }

  @Test
  void aValueThatCannotBeWrittenIsMarkedAndStillCompiles() throws Exception {
    Plan scan = new Plan.Scan("t", Locale.ITALY);
    Tree<Object> leaf = new Tree.Leaf<>(Pattern.compile("*/ \\u \n", Pattern.LITERAL), List.of());
    assertThat(TreeSource.of(scan)).contains("(Locale) null /* it_IT */");
    assertThat(compileAndRun(List.of(scan, leaf)))
        .containsExactly(new Plan.Scan("t", null), new Tree.Leaf<>(null, List.of()));
  }
}
