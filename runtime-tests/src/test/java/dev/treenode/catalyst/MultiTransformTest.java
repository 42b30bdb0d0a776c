package dev.treenode.catalyst;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.print.Trees.DEEP;
import static dev.treenode.print.Trees.chain;
import static dev.treenode.print.Trees.lit;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import dev.treenode.print.Expr;
import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Call;
import dev.treenode.print.Expr.Col;
import dev.treenode.print.Expr.Lit;
import dev.treenode.print.Expr.Neg;
import dev.treenode.print.Trees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cases of Spark's TreeNodeSuite for multiTransformDown, and those that Spark fails. */
class MultiTransformTest {
  private static final Expr A = lit("a");
  private static final Expr B = lit("b");
  private static final Expr C = lit("c");
  private static final Expr D = lit("d");
  private static final Expr TREE = sum(A, B, new Add(C, D));

  private static Expr sum(Expr a, Expr b, Expr rest) {
    return new Add(new Add(a, b), rest);
  }

  private static List<Expr> lits(Object... values) {
    return Arrays.stream(values).map(Trees::lit).toList();
  }

  private static Stream<Expr> expand(Map<Expr, Iterable<Expr>> alternatives) {
    return TREE.multiTransformDown(node -> alternatives.getOrDefault(node, List.of(node)));
  }

  /** Fails as soon as it is asked whether more than these exist. */
  private static Iterable<Expr> failingAfter(Object... values) {
    return () ->
        IntStream.iterate(0, i -> i + 1)
            .mapToObj(i -> lit(values[Objects.checkIndex(i, values.length)]))
            .iterator();
  }

  private static List<Expr> product(List<Expr> as, List<Expr> bs, List<Expr> rests) {
    List<Expr> trees = new ArrayList<>();
    rests.forEach(rest -> bs.forEach(b -> as.forEach(a -> trees.add(sum(a, b, rest)))));
    return trees;
  }

  @Test
  void theLeftmostChildVariesFastest() {
    Expr tree = new Add(new Col("a"), new Col("b"));
    Stream<Expr> trees =
        tree.multiTransformDown(Col.class, col -> List.of(col, new Lit(col.name().length())));
    assertThat(trees)
        .containsExactly(
            tree,
            new Add(lit(1), new Col("b")),
            new Add(new Col("a"), lit(1)),
            new Add(lit(1), lit(1)))
        .inOrder();
  }

  @Test
  void everyCombinationIsGenerated() {
    assertThat(expand(Map.of(A, lits(1, 2, 3), B, lits(4, 5, 6), new Add(C, D), lits(7, 8, 9))))
        .containsExactlyElementsIn(product(lits(1, 2, 3), lits(4, 5, 6), lits(7, 8, 9)))
        .inOrder();
  }

  @Test
  void alternativesAreReadOnlyAsFarAsNeeded() {
    Map<Expr, Iterable<Expr>> shortB = Map.of(A, lits(1, 2, 3), B, failingAfter(4));
    assertThat(expand(shortB).limit(3)).hasSize(3);
    assertThrows(IndexOutOfBoundsException.class, () -> expand(shortB).limit(4).toList());

    Map<Expr, Iterable<Expr>> shortRest =
        Map.of(A, lits(1, 2, 3), B, lits(4, 5, 6), new Add(C, D), failingAfter(7));
    assertThat(expand(shortRest).limit(9)).hasSize(9);
    assertThrows(IndexOutOfBoundsException.class, () -> expand(shortRest).limit(10).toList());
  }

  @Test
  void theRuleIsNotAskedBeforeTheStreamIsRead() {
    List<Expr> asked = new ArrayList<>();
    Stream<Expr> trees =
        new Add(A, B)
            .multiTransformDown(
                node -> {
                  asked.add(node);
                  return List.of(node);
                });
    assertThat(asked).isEmpty();
    assertThat(trees).hasSize(1);
    assertThat(asked).containsExactly(new Add(A, B), B, A).inOrder();
  }

  @Test
  void choosingEachNodeItselfGivesTheSameRoot() {
    List<Expr> trees =
        TREE.multiTransformDown(Lit.class, leaf -> List.of(lit(1), lit(2), leaf)).toList();
    assertThat(trees).hasSize(81);
    assertThat(trees.get(80)).isSameInstanceAs(TREE);
  }

  @Test
  void aParentThatIsAmongItsAlternativesIsStillExpanded() {
    Expr ab = new Add(A, B);
    assertThat(expand(Map.of(ab, List.of(lit(0), ab), A, lits(1, 2))))
        .containsExactly(
            new Add(lit(0), new Add(C, D)),
            sum(lit(1), B, new Add(C, D)),
            sum(lit(2), B, new Add(C, D)))
        .inOrder();
  }

  @Test
  void aNodeWithoutAlternativesDropsTheTreesThatNeedIt() {
    assertThat(expand(Map.of(A, List.of()))).isEmpty();
    assertThat(expand(Map.of(new Add(C, D), List.of()))).isEmpty();
    assertThat(expand(Map.of(A, List.of(), TREE, List.of(TREE, lit(1))))).containsExactly(lit(1));
  }

  @Test
  void nothingIsReadToTheLeftOfANodeWithoutAlternatives() {
    assertThat(expand(Map.of(A, failingAfter(), B, List.of()))).isEmpty();
  }

  @Test
  void aStatefulRuleCanTieNodesToOneChoice() {
    List<Expr> chosen = new ArrayList<>();
    Iterable<Expr> recording =
        () ->
            lits(1, 2).stream()
                .map(
                    choice -> {
                      chosen.add(choice);
                      return choice;
                    })
                .iterator();
    Iterable<Expr> latest = () -> List.of(chosen.get(chosen.size() - 1)).iterator();
    assertThat(expand(Map.of(B, recording, A, latest, new Add(C, D), lits(7, 8))))
        .containsExactly(
            sum(lit(1), lit(1), lit(7)),
            sum(lit(2), lit(2), lit(7)),
            sum(lit(1), lit(1), lit(8)),
            sum(lit(2), lit(2), lit(8)))
        .inOrder();
  }

  @Test
  void aMatchBelowADeclinedNodeIsFoundEveryTime() {
    Expr tree = new Add(new Neg(A), B);
    for (int run = 0; run < 2; run++) {
      List<Expr> trees = tree.multiTransformDown(Lit.class, leaf -> lits(1, 2)).toList();
      assertThat(trees).hasSize(4);
      assertThat(trees.get(3)).isEqualTo(new Add(new Neg(lit(2)), lit(2)));
    }
  }

  @Test
  void aNullIsRefusedNamingTheNode() {
    for (List<Expr> bad : Arrays.asList(null, Collections.<Expr>singletonList(null))) {
      Stream<Expr> trees = TREE.multiTransformDown(Lit.class, leaf -> bad);
      assertThat(assertThrows(TreeException.class, trees::toList))
          .hasMessageThat()
          .startsWith("Cannot replace Lit: expected");
    }
  }

  @Test
  void aMillionLevelsOrSiblingsAreSafe() throws Exception {
    Expr deep = chain(A);
    List<Expr> trees =
        onSmallStack(
            () -> deep.multiTransformDown(node -> node == A ? lits(1, 2) : Set.of(node)).toList());
    assertThat(trees.stream().map(tree -> tree.apply(DEEP))).containsExactly(lit(1), lit(2));

    Expr wide = new Call("f", Collections.nCopies(DEEP, A));
    List<Expr> two = lits(1, 2);
    Expr second =
        onSmallStack(
            () -> wide.multiTransformDown(Lit.class, leaf -> two).limit(2).toList().get(1));
    assertThat(second.children().subList(0, 2)).isEqualTo(lits(2, 1));
  }

  @Test
  void aRuleThatWrapsItsMatchEndsAtTheDepthLimit() {
    Stream<Expr> endless = A.multiTransformDown(Lit.class, leaf -> List.of(new Neg(leaf), leaf));
    assertThat(assertThrows(TreeException.class, endless::toList))
        .hasMessageThat()
        .contains("depth limit of 2500000");
  }
}
