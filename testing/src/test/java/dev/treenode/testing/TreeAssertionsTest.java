package dev.treenode.testing;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.runOnSmallStack;
import static dev.treenode.testing.TreeAssertions.assertLeaves;
import static dev.treenode.testing.TreeAssertions.assertNoHiddenNodes;
import static dev.treenode.testing.TreeAssertions.assertRewrites;
import static dev.treenode.testing.TreeAssertions.assertTreeEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.Tag;
import dev.treenode.rules.Rule;
import dev.treenode.testing.Expr.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.AssertionFailedError;

class TreeAssertionsTest {
  private static final Expr X = new Var("x");

  record Hint(Object target) {}

  private static AssertionFailedError failure(Executable test) {
    return assertThrows(AssertionFailedError.class, test);
  }

  private static Tree<Object> holding(Object value) {
    return new Tree.Fork<>(new Tree.Leaf<>(value, List.of()), List.of());
  }

  @Test
  void treesThatDifferShowTheFirstDifferenceAndBothDrawings() {
    assertTreeEquals(new Neg(X), new Neg(new Var("x")));
    AssertionFailedError error = failure(() -> assertTreeEquals(new Neg(X), new Neg(new Lit(1))));
    assertThat(error).hasMessageThat().contains("First difference at operand: Var x became Lit 1");
    assertThat(error.getExpected().getValue()).isEqualTo("Neg\n+- Var x\n");
    assertThat(error.getActual().getValue()).isEqualTo("Neg\n+- Lit 1\n");
  }

  @Test
  void aRuleRewritesOneTreeAndLeavesAnother() {
    var cancel =
        Rule.<Expr, Neg>bottomUp(
            "Cancel", Neg.class, neg -> neg.operand() instanceof Neg inner ? inner.operand() : neg);
    assertRewrites(cancel, new Neg(new Neg(X)), X);
    assertLeaves(cancel, new Neg(X));

    assertThat(failure(() -> assertRewrites(cancel, new Neg(X), X)))
        .hasMessageThat()
        .startsWith("The rule Cancel left the tree as it was.");
    assertThat(failure(() -> assertRewrites(cancel, new Neg(new Neg(X)), new Lit(1))))
        .hasMessageThat()
        .contains("Lit 1 became Var x");
    assertThat(failure(() -> assertLeaves(cancel, new Neg(new Neg(X)))))
        .hasMessageThat()
        .startsWith("The rule Cancel changed the tree.");
  }

  @Test
  void anEqualCopyIsNoDecline() {
    var copy = Rule.<Expr, Neg>bottomUp("Copy", Neg.class, neg -> new Neg(neg.operand()));
    assertThat(failure(() -> assertLeaves(copy, new Neg(X))))
        .hasMessageThat()
        .contains("built an equal tree");
  }

  @Test
  void deepTreesAreSafe() throws Exception {
    Expr[] trees = {X, new Lit(1)};
    for (int i = 0; i < 100_000; i++) {
      trees[0] = new Neg(trees[0]);
      trees[1] = new Neg(trees[1]);
    }
    runOnSmallStack(
        () -> {
          assertNoHiddenNodes(trees[0]);
          assertThat(failure(() -> assertTreeEquals(trees[0], trees[1])))
              .hasMessageThat()
              .contains("became Lit 1");
        });
  }

  @Test
  void aNodeInDataIsFoundWhereverItIs() {
    Expr node = new Neg(X);
    Supplier<Expr> captured = () -> node;
    for (Object value :
        List.of(X, Map.of(1, Optional.of(new Object[] {X})), new Hint(X), captured)) {
      assertThat(failure(() -> assertNoHiddenNodes(holding(value))))
          .hasMessageThat()
          .contains("that the node Leaf holds in Leaf.value");
    }
    assertThat(failure(() -> assertNoHiddenNodes(holding(new Hint(X)))))
        .hasMessageThat()
        .startsWith(
            "No traversal reaches the Var that the node Leaf holds in Leaf.value, by way of Hint.target.");
    Zoo others = new Zoo.Others(null, null, null, Zoo.Keyword.THIS, null, null);
    failure(() -> assertNoHiddenNodes(ZooTrees.of(others)));
  }

  @Test
  void whatIsMeantAsDataIsPassedOver() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    assertNoHiddenNodes(holding(cycle));
    assertNoHiddenNodes(holding(new Hint(X)), "Hint.target");
    assertNoHiddenNodes(holding(Meta.NONE.withTag(new Tag<>("was", Expr.class), X)));
    TreeProperty.forAll(RandomTrees.of(ZooTrees.family()))
        .check(tree -> assertNoHiddenNodes(ZooTrees.of(tree)));
  }
}
