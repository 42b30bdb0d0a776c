package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;

import com.google.common.collect.Range;
import dev.treenode.SmallStack;
import dev.treenode.rules.Expr.*;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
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
    Rule<Expr> bind = Rule.topDown("Bind", Var.class, v -> lit(7));
    Expr result = onSmallStack(Batch.fixedPoint("B", bind), nest(LEVELS, X, Neg::new));
    assertThat(result.treeHeight()).isEqualTo(LEVELS + 1);
    assertThat(result.collectLeaves()).containsExactly(lit(7));
  }

  @Test
  void aRuleCanPushANodeDownAMillionLevels() throws Exception {
    Rule<Expr> push =
        Rule.topDown(
            "Push",
            Neg.class,
            neg -> neg.child() instanceof Add sum ? add(new Neg(sum.left()), sum.right()) : neg);
    Expr tree = new Neg(nest(LEVELS, lit(1), below -> add(below, X)));
    Expr expected = nest(LEVELS, new Neg(lit(1)), below -> add(below, X));
    assertThat(onSmallStack(Batch.once("B", push), tree).structurallyEquals(expected)).isTrue();
    assertThat(onSmallStack(Batch.fused("B", push), tree).structurallyEquals(expected)).isTrue();
  }

  /** Or folding a chain of strings would keep every prefix, in quadratic memory. */
  @Test
  void aPassLetsGoOfTheNodesThatItHasReplaced() {
    Expr chain = new Expr.Lit(1);
    for (int i = 1; i < 1000; i++) {
      chain = new Expr.Add(chain, new Expr.Lit(1));
    }
    List<WeakReference<Expr>> sums = new ArrayList<>();
    long[] stillHeld = {-1};
    Rule<Expr> fold =
        Rule.bottomUp(
            "Fold",
            Expr.Add.class,
            add -> {
              Expr.Lit sum = new Expr.Lit(((Expr.Lit) add.left()).value() + 1);
              sums.add(new WeakReference<>(sum));
              if (sum.value() == 1000) {
                System.gc();
                stillHeld[0] = sums.stream().filter(each -> each.get() != null).count();
              }
              return sum;
            });
    assertThat(executor(Batch.once("B", fold)).execute(chain)).isEqualTo(new Expr.Lit(1000));
    assertThat(stillHeld[0]).isIn(Range.closed(1L, 10L));
  }

  private static Expr onSmallStack(Batch batch, Expr tree) throws Exception {
    return SmallStack.onSmallStack(() -> executor(batch).execute(tree));
  }
}
