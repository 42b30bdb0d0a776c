package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;

import dev.treenode.rules.Expr.*;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How much work is skipped, counted in calls of a rule. */
class PruningTest {
  private static final Rule WATCH = Rule.bottomUp("Watch", Add.class, add -> add);
  private static final int LEVELS = 10;
  private static final int ADDITIONS = (1 << LEVELS) - 1;

  private final RuleExecutor<Expr> countDown = executor(Batch.fixedPoint("B", WATCH, DECREMENT));

  @Test
  void aStatefulRuleIsOfferedEverything() {
    Rule watch = WATCH.stateful();
    var executor = executor(Batch.fixedPoint("B", watch, DECREMENT));
    assertThat(executor.measure(balanced(LEVELS, lit(3))).rule(watch).calls())
        .isEqualTo(4 * ADDITIONS);
  }

  @Test
  void aTreeWithFarMorePathsThanNodesIsNotMirrored() {
    Expr doubled = nest(20, X, tree -> add(tree, tree));
    RuleRun<Expr> run = countDown.measure(add(doubled, lit(1)));
    Add result = (Add) run.tree();
    // Not isSameInstanceAs, which would print every path on failure.
    assertThat(result.left() == doubled).isTrue();
    assertThat(result.right()).isEqualTo(lit(0));
    assertThat(run.rule(WATCH).calls()).isEqualTo(2 << 20);
  }

  @Test
  void aRuleThatKeepsSomethingFarBelowGivesTheSameResult() {
    Function<Neg, Expr> dig = neg -> add(neg.collectFirst(Add.class).orElseThrow(), X);
    UnaryOperator<Expr> call = inner -> new Call("f", List.of(inner));
    Expr tree = nest(3000, add(X, X), below -> add(new Neg(nest(5, add(below, X), call)), X));
    for (Rule rule :
        List.of(Rule.bottomUp("Up", Neg.class, dig), Rule.topDown("Down", Neg.class, dig))) {
      RuleRun<Expr> run = executor(Batch.fixedPoint("B", WATCH, rule)).measure(tree);
      assertThat(run.tree().structurallyEquals(rule.apply(tree))).isTrue();
      assertThat(run.rule(rule).calls()).isEqualTo(3000);
    }
  }

  @Test
  void aRuleFiresOnASharedSubtreeOnceForEachPath() {
    int[] next = {0};
    Rule number = Rule.bottomUp("Number", Var.class, v -> lit(next[0]++));
    Expr result = executor(Batch.once("B", number)).execute(nest(12, X, tree -> add(tree, tree)));
    assertThat(result.collect(Lit.class, Lit::value))
        .isEqualTo(IntStream.range(0, 1 << 12).boxed().toList());
  }

  @Test
  void nodesThatAConstructorMakesAreOffered() {
    Rule bind = Rule.bottomUp("Bind", Var.class, v -> lit(-3));
    Expr expected = new Unsigned(new Neg(lit(0)));
    for (Batch batch :
        List.of(Batch.fixedPoint("B", bind, DECREMENT), Batch.fused("B", bind, DECREMENT))) {
      assertThat(executor(batch).execute(new Unsigned(X))).isEqualTo(expected);
    }
  }
}
