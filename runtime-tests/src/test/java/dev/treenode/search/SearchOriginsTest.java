package dev.treenode.search;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.search.Fixtures.A;
import static dev.treenode.search.Fixtures.ARITHMETIC;
import static dev.treenode.search.Fixtures.DROP_ONE;
import static dev.treenode.search.Fixtures.FOLD;
import static dev.treenode.search.Fixtures.ONE;
import static dev.treenode.search.Fixtures.SHIFT;
import static dev.treenode.search.Fixtures.SMALLEST_PLAN;
import static dev.treenode.search.Fixtures.TWO;
import static dev.treenode.search.Fixtures.onLine;
import static dev.treenode.search.Fixtures.sum;

import dev.treenode.CurrentOrigin;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import dev.treenode.rules.Rule;
import dev.treenode.search.Expr.Add;
import dev.treenode.search.Expr.Constant;
import dev.treenode.search.Expr.Div;
import dev.treenode.search.Expr.Lit;
import dev.treenode.search.Expr.Mul;
import dev.treenode.search.Expr.Neg;
import dev.treenode.search.Expr.Var;
import dev.treenode.search.Plan.Filter;
import dev.treenode.search.Plan.Join;
import dev.treenode.search.Plan.Scan;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SearchOriginsTest {
  private static final Search<Expr> SEARCH = ARITHMETIC.rule(SHIFT).rule(FOLD).rule(DROP_ONE);

  /** Searches two equal subtrees from lines 1 and 2, and returns the result's lines in order. */
  private static List<Integer> linesOfTwo(Supplier<Expr> subtree) {
    return lines(SEARCH.run(new Div(onLine(1, subtree), onLine(2, subtree))).tree());
  }

  private static List<Integer> lines(Expr tree) {
    return tree.preOrder().flatMap(node -> node.meta().origin().line().stream().boxed()).toList();
  }

  @Test
  void equalSubtreesKeepTheirOwnOrigins() {
    assertThat(linesOfTwo(() -> new Add(new Mul(new Var("x"), new Lit(1)), new Var("y"))))
        .containsExactly(1, 1, 1, 2, 2, 2)
        .inOrder();
  }

  @Test
  void aNewNodeHasTheOriginOfItsOwnMatch() {
    assertThat(linesOfTwo(() -> new Mul(new Add(new Lit(1), new Lit(2)), new Lit(2))))
        .containsExactly(1, 1, 1, 2, 2, 2)
        .inOrder();
  }

  @Test
  void parentsOfTheSameChildrenKeepTheirOwnOrigins() {
    assertThat(linesOfTwo(() -> new Mul(Constant.PI, TWO))).containsExactly(1, 1, 2, 2).inOrder();
  }

  @Test
  void soDoParentsWhoseChildrenTurnOutTheSame() {
    Rule<Expr> zero = Rule.bottomUp("Zero", Var.class, variable -> Constant.ZERO);
    Supplier<Expr> sum = () -> new Add(new Neg(new Var("x")), Constant.PI);
    Rule<Expr> dropSign =
        Rule.bottomUp("DropSign", Neg.class, n -> n.child() == Constant.ZERO ? n.child() : n);
    Expr input = new Div(onLine(1, sum), onLine(2, sum));
    Search<Expr> search =
        Search.withCost((node, costs) -> (node instanceof Var ? 2 : 1) + Fixtures.sum(costs));
    Expr result = search.rule(zero).rule(dropSign).run(input).tree();
    assertThat(result.collect(Neg.class)).isEmpty();
    assertThat(lines(result)).containsExactly(1, 2).inOrder();
  }

  @Test
  void originsInsideDataAreKept() {
    Plan scan = new Scan("t", 1);
    Supplier<Plan> filter = () -> new Filter(new Var("x"), new Filter(ONE, scan));
    Rule<Plan> dropTrue =
        Rule.bottomUp("DropTrue", Filter.class, f -> f.condition().equals(ONE) ? f.child() : f);
    Plan result =
        SMALLEST_PLAN.rule(dropTrue).run(new Join(onLine(1, filter), onLine(2, filter))).tree();
    assertThat(result.collect(Filter.class, each -> lines(each.condition())))
        .containsExactly(List.of(1), List.of(2))
        .inOrder();
  }

  @Test
  void aRuleThatReadsATagRewritesOnlyTheNodeWithoutIt() {
    Tag<Boolean> pinned = new Tag<>("pinned", Boolean.class);
    Rule<Expr> unlessPinned =
        Rule.bottomUp(
            "Drop", Mul.class, mul -> mul.meta().tag(pinned).isEmpty() ? mul.left() : mul);
    Expr kept = new Mul(A, ONE, Meta.NONE.withTag(pinned, true));
    Search<Expr> search = ARITHMETIC.rule(unlessPinned);
    assertThat(search.run(new Div(new Mul(A, ONE), kept)).tree()).isEqualTo(new Div(A, kept));
    assertThat(search.run(new Div(kept, new Mul(A, ONE))).tree()).isEqualTo(new Div(kept, A));
  }

  @Test
  void theCallersOriginIsRestored() {
    Origin after =
        onLine(
            9,
            () -> {
              SEARCH.run(onLine(1, () -> new Mul(A, TWO)));
              return CurrentOrigin.get();
            });
    assertThat(after.line()).hasValue(9);
  }
}
