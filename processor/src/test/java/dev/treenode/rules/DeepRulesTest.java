package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;

import dev.treenode.SmallStack;
import dev.treenode.rules.Expr.*;
import org.junit.jupiter.api.Test;

class DeepRulesTest {
  private static final int LEVELS = 1_000_000;

  @Test
  void aMillionLevelsFoldBottomUp() throws Exception {
    Expr chain = nest(LEVELS, lit(0), tree -> add(tree, lit(1)));
    assertThat(onSmallStack(Batch.fixedPoint("B", FOLD), chain)).isEqualTo(lit(LEVELS));
    assertThat(onSmallStack(Batch.fused("B", FOLD), chain)).isEqualTo(lit(LEVELS));
  }

  @Test
  void aChangeAtTheBottomOfAMillionLevelsReachesTheTop() throws Exception {
    Rule bind = Rule.topDown("Bind", Var.class, v -> lit(7));
    Expr result = onSmallStack(Batch.fixedPoint("B", bind), nest(LEVELS, X, Neg::new));
    assertThat(result.treeHeight()).isEqualTo(LEVELS + 1);
    assertThat(result.collectLeaves()).containsExactly(lit(7));
  }

  @Test
  void aRuleCanPushANodeDownAMillionLevels() throws Exception {
    Rule push =
        Rule.topDown(
            "Push",
            Neg.class,
            neg -> neg.child() instanceof Add sum ? add(new Neg(sum.left()), sum.right()) : neg);
    Expr tree = new Neg(nest(LEVELS, lit(1), below -> add(below, X)));
    Expr expected = nest(LEVELS, new Neg(lit(1)), below -> add(below, X));
    assertThat(onSmallStack(Batch.once("B", push), tree).structurallyEquals(expected)).isTrue();
    assertThat(onSmallStack(Batch.fused("B", push), tree).structurallyEquals(expected)).isTrue();
  }

  private static Expr onSmallStack(Batch batch, Expr tree) throws Exception {
    return SmallStack.onSmallStack(() -> executor(batch).execute(tree));
  }
}
