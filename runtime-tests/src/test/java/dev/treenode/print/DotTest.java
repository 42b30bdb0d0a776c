package dev.treenode.print;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.print.Trees.call;
import static dev.treenode.print.Trees.chain;
import static dev.treenode.print.Trees.doublings;
import static dev.treenode.print.Trees.endOnSmallStack;
import static dev.treenode.print.Trees.lit;
import static dev.treenode.print.Trees.query;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Call;
import dev.treenode.print.Expr.Col;
import dev.treenode.print.Expr.Lit;
import dev.treenode.print.Plan.Filter;
import dev.treenode.print.Plan.ScanExec;
import dev.treenode.print.PrintOptions.InnerChildren;
import java.io.File;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DotTest {
  @TempDir Path directory;

  /** The tree in docs/images/tree.png. */
  static Plan picture() {
    Expr age = new Col("age");
    Expr condition = call("and", call("less", new Lit(12), age), call("less", age, new Lit(20)));
    return new Filter(condition, new ScanExec("people"));
  }

  @Test
  void edgesNameTheirSlotAndInnerChildrenStandApart() {
    assertThat(query().toDot())
        .endsWith(
            """
              n0 [label="Filter"];
              n0 -> n1 [label="condition", style=dashed];
              n0 -> n2 [label="child"];
              n1 [label="Call less", fillcolor="#fdf3d9"];
              n1 -> n3 [label="args 0"];
              n1 -> n4 [label="args 1"];
              n2 [label="Scan people"];
              n3 [label="Col age", fillcolor="#fdf3d9"];
              n4 [label="Lit 18", fillcolor="#fdf3d9"];
            }
            """);
  }

  @Test
  void innerChildrenCanBeInline() {
    String dot = query().toDot(PrintOptions.DEFAULT.withInnerChildren(InnerChildren.INLINE));
    assertThat(dot).contains("Filter [Call less(Col age, Lit 18)]");
    assertThat(boxes(dot)).isEqualTo(2);
  }

  @Test
  void aSharedNodeIsDrawnOnceAndAnEqualOneAgain() {
    assertThat(boxes(doublings(lit(1)).toDot())).isEqualTo(61);
    assertThat(boxes(new Add(lit(1), lit(1)).toDot())).isEqualTo(3);
    assertThat(boxes(picture().toDot())).isEqualTo(8);
  }

  @Test
  void aDeepTreeIsSafe() throws Exception {
    assertThat(endOnSmallStack(chain(lit(0))::toDot)).endsWith("n1000000 [label=\"Lit 0\"];\n}\n");
  }

  @Test
  void graphvizShowsLabelsAsTheyAre() throws Exception {
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "dot"))),
        "Graphviz is not installed");
    List<Expr> leaves =
        Stream.of("\"]; n9 [label=\"x", "\\N \\l \\", "&lt; <b> & é", "a\nb\0" + (char) 0xFFFF)
            .map(Trees::lit)
            .toList();
    Expr tree = new Add(new Call("f", leaves), lit("&".repeat(20_000)));
    Path source = Files.writeString(directory.resolve("tree.dot"), tree.toDot());

    Process dot = new ProcessBuilder("dot", "-Tsvg", source.toString()).start();
    String svg = new String(dot.getInputStream().readAllBytes(), UTF_8);

    assertThat(dot.waitFor()).isEqualTo(0);
    // Without the prologue, the parser has no document type to fetch.
    NodeList texts =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg.substring(svg.indexOf("<svg")))))
            .getElementsByTagName("text");
    assertThat(
            IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList())
        .containsAtLeastElementsIn(leaves.stream().map(Expr::simpleString).toList());
  }

  private static long boxes(String dot) {
    return dot.lines().filter(line -> line.matches(" +n\\d+ \\[.*")).count();
  }
}
