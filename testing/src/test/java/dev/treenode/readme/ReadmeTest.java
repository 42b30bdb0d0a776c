package dev.treenode.readme;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.readme.Expr.Add;
import dev.treenode.readme.Expr.Lit;
import dev.treenode.readme.Expr.Mul;
import dev.treenode.rules.Rule;
import dev.treenode.search.Search;
import dev.treenode.testing.RandomTrees;
import dev.treenode.testing.TreeProperty;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples at the top of the README. */
class ReadmeTest {
  static Expr simplify(Expr expr) {
    return expr.transformUp(Mul.class, m -> m.left().equals(new Lit(0)) ? m.right() : m);
  }

  private static void checkSimplify() {
    TreeProperty.forAll(RandomTrees.of(ExprTrees.family()))
        .check(tree -> assertEquals(evaluate(tree), evaluate(simplify(tree))));
  }

  @Test
  void theKitFindsTheFaultInTheRewrite() {
    assertThat(assertThrows(AssertionError.class, ReadmeTest::checkSimplify))
        .hasMessageThat()
        .contains("Expr tree = new Expr.Mul(new Expr.Lit(0), new Expr.Lit(1));");
  }

  @Test
  @SuppressWarnings("ArgumentSelectionDefectChecker") // Swapping is the rule's job.
  void theSearchSwapsInOrderToFactor() {
    Rule<Expr> swap = Rule.bottomUp("Swap", Mul.class, m -> new Mul(m.right(), m.left()));
    Rule<Expr> factor =
        Rule.bottomUp(
            "Factor",
            Add.class,
            add ->
                add.left() instanceof Mul a
                        && add.right() instanceof Mul b
                        && a.left().equals(b.left())
                    ? new Mul(a.left(), new Add(a.right(), b.right()))
                    : add);
    Expr input = new Add(new Mul(new Lit(2), new Lit(3)), new Mul(new Lit(4), new Lit(2)));

    Search<Expr> search = Search.<Expr>withCost((node, children) -> 1 + sum(children));
    Expr best = search.rule(swap).rule(factor).run(input).tree(); // 2*3 + 4*2 gives 2 * (3+4)

    assertThat(best).isEqualTo(new Mul(new Lit(2), new Add(new Lit(3), new Lit(4))));
  }

  private static double sum(List<Double> costs) {
    return costs.stream().mapToDouble(Double::doubleValue).sum();
  }

  private static int evaluate(Expr expr) {
    if (expr instanceof Add add) {
      return evaluate(add.left()) + evaluate(add.right());
    }
    return expr instanceof Mul mul
        ? evaluate(mul.left()) * evaluate(mul.right())
        : ((Lit) expr).value();
  }
}
