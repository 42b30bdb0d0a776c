package dev.treenode.print;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.print.Trees.DEEP;
import static dev.treenode.print.Trees.alternatingFamilies;
import static dev.treenode.print.Trees.chain;
import static dev.treenode.print.Trees.doublings;
import static dev.treenode.print.Trees.lit;
import static dev.treenode.print.Trees.query;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Call;
import dev.treenode.print.Expr.Col;
import dev.treenode.print.Expr.Constant;
import dev.treenode.print.Expr.Exists;
import dev.treenode.print.Expr.Neg;
import dev.treenode.print.Expr.Noisy;
import dev.treenode.print.Plan.Join;
import dev.treenode.print.Plan.ScanExec;
import dev.treenode.print.Plan.Values;
import dev.treenode.print.PrintOptions.InnerChildren;
import dev.treenode.print.PrintOptions.Label;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TreeStringTest {
  private static final PrintOptions INLINE =
      PrintOptions.DEFAULT.withInnerChildren(InnerChildren.INLINE);

  private final Plan plan = query();

  @Test
  void innerChildrenComeFirstAndOneLevelDeeper() {
    assertThat(plan.treeString())
        .isEqualTo(
            """
            Filter
            :  +- Call less
            :     :- Col age
            :     +- Lit 18
            +- Scan people
            """);
  }

  @Test
  void theColumnBeforeInnerChildrenIsBlankWhenNoChildFollows() {
    Plan values = new Values(List.of(new Neg(lit(1)), lit(2)));
    assertThat(new Join(values, Constant.TRUE, values).treeString())
        .isEqualTo(
            """
            Join
            :  +- TRUE
            :- Values
            :     :- Neg
            :     :  +- Lit 1
            :     +- Lit 2
            +- Values
                  :- Neg
                  :  +- Lit 1
                  +- Lit 2
            """);
  }

  @Test
  void innerChildrenCanBePrintedInline() {
    PrintOptions inline = PrintOptions.DEFAULT.withInnerChildren(InnerChildren.INLINE);
    assertThat(plan.treeString(inline))
        .isEqualTo(
            """
            Filter [Call less(Col age, Lit 18)]
            +- Scan people
            """);
    Plan values = new Values(List.of(new Add(new Neg(new Neg(lit(1))), new Exists(plan)), lit(2)));
    assertThat(values.treeString(inline))
        .isEqualTo(
            "Values [Add(Neg(Neg(Lit 1)), Exists(Filter(Call less(Col age, Lit 18), Scan people))), Lit 2]\n");
  }

  @Test
  void innerChildrenCanBeHidden() {
    assertThat(plan.treeString(PrintOptions.DEFAULT.withInnerChildren(InnerChildren.HIDDEN)))
        .isEqualTo("Filter\n+- Scan people\n");
  }

  @Test
  void optionsChooseAmongOverriddenLabelsWhichStayOnOneLine() {
    Expr noisy = new Noisy(1);
    assertThat(noisy.treeString()).isEqualTo("Loud 1!\\nverbose\n");
    assertThat(noisy.treeString(PrintOptions.DEFAULT.withLabel(Label.SIMPLE)))
        .isEqualTo("Loud 1!\n");
    assertThat(noisy.treeString(PrintOptions.DEFAULT.withLabel(Label.VERBOSE_WITH_SUFFIX)))
        .isEqualTo("Loud 1! suffix\n");
  }

  @Test
  void linesAreNumberedFromZero() {
    assertThat(plan.numberedTreeString())
        .isEqualTo(
            """
            00 Filter
            01 :  +- Call less
            02 :     :- Col age
            03 :     +- Lit 18
            04 +- Scan people""");
    assertThat(plan.apply(2)).isEqualTo(new Col("age"));
  }

  @ParameterizedTest
  @EnumSource(InnerChildren.class)
  void applyFindsTheNodeOnEachNumberedLine(InnerChildren placement) {
    PrintOptions options = PrintOptions.DEFAULT.withInnerChildren(placement);
    Plan tree = plan;
    for (int i = 0; i < 60; i++) {
      tree = new Join(tree, lit("line\n" + i), new ScanExec("table\r" + i));
    }
    List<String> lines = tree.numberedTreeString(options).lines().toList();
    assertThat(lines).hasSize(placement == InnerChildren.NESTED ? 185 : 122);
    for (int i = 0; i < lines.size(); i++) {
      assertThat(lines.get(i)).startsWith(String.format("%02d ", i));
      assertThat(lines.get(i))
          .endsWith(tree.apply(i, options).treeString(options).lines().findFirst().orElseThrow());
    }
  }

  @Test
  void aNumberOutOfRangeIsRefused() {
    assertThat(assertThrows(IndexOutOfBoundsException.class, () -> plan.apply(5)))
        .hasMessageThat()
        .isEqualTo("No node is numbered 5: this tree's numbers are 0 to 4");
    assertThrows(IndexOutOfBoundsException.class, () -> plan.apply(-1));
  }

  @Test
  void aCutDrawingSaysWhereItWasCut() {
    assertThat(plan.treeString(PrintOptions.DEFAULT.withMaxLength(20)))
        .isEqualTo(
            """
            Filter
            :  +- Call le
            ... cut at node 1 by the limit of 20 characters
            """);
    assertThrows(IllegalArgumentException.class, () -> PrintOptions.DEFAULT.withMaxLength(-1));
  }

  @Test
  void aDrawingThatJustFitsIsWhole() {
    String whole = plan.treeString();
    PrintOptions exact = PrintOptions.DEFAULT.withMaxLength(whole.length());
    assertThat(plan.treeString(exact)).isEqualTo(whole);
    assertThat(plan.treeString(exact.withMaxLength(whole.length() - 1))).contains("cut at node 4");
  }

  @Test
  void aCutNeverSplitsACharacter() {
    assertThat(lit("😀").treeString(PrintOptions.DEFAULT.withMaxLength(5))).startsWith("Lit \n...");
  }

  @Test
  void deepTreesAreCutAtTheDefaultLimit() throws Exception {
    String drawing = onSmallStack(chain(lit(0))::treeString);
    assertThat(drawing.substring(50_000_000))
        .isEqualTo("\n... cut at node 5772 by the limit of 50000000 characters\n");
  }

  @Test
  void applyReachesTheBottomOfADeepTree() throws Exception {
    Expr deep = alternatingFamilies();
    assertThat(onSmallStack(() -> deep.apply(DEEP))).isEqualTo(lit(0));
  }

  @Test
  void sharedTreesStopAtTheLimit() {
    Expr shared = doublings(lit(1));
    assertThat(shared.treeString(PrintOptions.DEFAULT.withMaxLength(100_000))).contains("... cut");
    String inline = new Values(List.of(shared)).treeString(INLINE);
    assertThat(inline).hasLength("Values [".length() + 10_000 + "...]\n".length());
  }

  @Test
  void streamingWritesTheSameTextAndPassesOnAFailure() throws IOException {
    Expr wide = new Call("f", Collections.nCopies(10_000, lit(1)));
    StringWriter out = new StringWriter();
    wide.treeString(PrintOptions.DEFAULT.withMaxLength(Long.MAX_VALUE), out);
    assertThat(out.toString()).isEqualTo(wide.treeString());

    Writer closed = Writer.nullWriter();
    closed.close();
    PrintOptions uncapped = PrintOptions.DEFAULT.withMaxLength(Long.MAX_VALUE);
    assertThrows(IOException.class, () -> doublings(lit(1)).treeString(uncapped, closed));
  }
}
