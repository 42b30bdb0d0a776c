package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.FOLD;
import static dev.treenode.rules.Fixtures.X;
import static dev.treenode.rules.Fixtures.add;
import static dev.treenode.rules.Fixtures.executor;
import static dev.treenode.rules.Fixtures.failure;
import static dev.treenode.rules.Fixtures.lit;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeNodeClass;
import dev.treenode.TreeView;
import dev.treenode.rules.Expr.Add;
import dev.treenode.rules.Expr.Lit;
import dev.treenode.rules.Expr.Neg;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What errors, offers, traces and metrics say about a run. */
class ExplainingTest {
  private static final Expr SUM = new Neg(add(lit(1), lit(2)));

  @TreeNodeClass(visitors = false)
  sealed interface Core {
    record Sum(Core left, Core right) implements Core {}
  }

  @Test
  void aRuleForAClassOutOfReachIsAnErrorThatNamesItsTwin() {
    TreeView<Code.Value> tree = CodeValueTrees.of(Code.num(1));
    Rule<Core> twin = Rule.bottomUp("Twin", Core.Sum.class, sum -> sum);
    Rule<Code.Statement> alive = Rule.bottomUp("Alive", Code.Print.class, print -> print);
    for (Runnable run :
        List.<Runnable>of(
            () -> twin.apply(tree),
            () -> twin.offers(tree),
            () -> RuleExecutor.of(Batch.fixedPoint("B", alive, twin)).execute(tree),
            () -> RuleExecutor.of(Batch.fused("B", alive, twin)).newSession().execute(tree))) {
      RuleException e = assertThrows(RuleException.class, run::run);
      assertThat(e.ruleNames()).containsExactly("Twin");
      assertThat(e).hasMessageThat().endsWith("Did you mean " + Code.Sum.class.getName() + "?");
    }
    assertThrows(
        RuleException.class, () -> Rule.bottomUp("Helper", Code.Arm.class, arm -> arm).apply(tree));
    assertThrows(
        RuleException.class, () -> Rule.bottomUp("Data", String.class, text -> "z").apply(X));
  }

  @Test
  void aCheckThatThrowsOrRefusesNamesTheRuleAndShowsTheChange() {
    IllegalStateException thrown = new IllegalStateException("unbound");
    RuleExecutor<Expr> plain = executor(Batch.once("B", FOLD));
    RuleException threw =
        failure(
            plain.withChangeValidation(
                (before, after) -> {
                  throw thrown;
                }),
            SUM);
    RuleException refused =
        failure(plain.withChangeValidation((before, after) -> Optional.of("no")), SUM);

    assertThat(threw).hasCauseThat().isSameInstanceAs(thrown);
    for (RuleException e : List.of(threw, refused)) {
      assertThat(e).hasMessageThat().startsWith("Rule Fold in batch B made the tree invalid: ");
      assertThat(e).hasMessageThat().contains("First difference at child: Add became Lit 3");
      assertThat(e.node()).hasValue(add(lit(1), lit(2)));
    }
  }

  @Test
  void anEqualCopyIsNoFiringInOffersMetricsOrTraces() {
    Rule<Expr> copy = Rule.bottomUp("Copy", Add.class, add -> add(add.left(), add.right()));
    assertThat(copy.offers(SUM).get(0).fired()).isFalse();
    for (Batch batch : List.of(Batch.fixedPoint("B", copy), Batch.fused("B", copy))) {
      List<RuleChange> trace = new ArrayList<>();
      RuleRun.RuleMetrics metrics = executor(batch).withTrace(trace::add).measure(SUM).rule(copy);
      assertThat(List.of(metrics.calls(), metrics.rewrites())).containsExactly(1L, 0L).inOrder();
      assertThat(trace).isEmpty();
    }
  }

  @Test
  void aRuleAndItsPureCopyHaveOneRowOfMetrics() {
    assertThat(executor(Batch.once("B", FOLD.pure())).measure(SUM).rule(FOLD).rewrites())
        .isEqualTo(1);
    assertThat(executor(Batch.once("B", FOLD)).measure(SUM).rule(FOLD.pure()).rewrites())
        .isEqualTo(1);
  }

  @Test
  void rulesThatUndoEachOtherSettleAndAreShown() {
    Rule<Expr> first =
        Rule.bottomUp("First", Add.class, a -> a.right() instanceof Lit ? add(lit(1), X) : a);
    Rule<Expr> last =
        Rule.bottomUp("Last", Add.class, a -> a.left() instanceof Lit ? add(X, lit(1)) : a);
    RuleRun<Expr> run =
        executor(Batch.fixedPoint("B", first, last), Batch.fixedPoint("C", first))
            .measure(add(X, lit(1)));
    assertThat(run.batches().get(0).cancelling()).containsExactly(first, last);
    assertThat(run.batches().get(1).cancelling()).isEmpty();
    assertThat(run.toString()).endsWith("In batch B, these rules undo each other: [First, Last]\n");
  }

  /** This only has to compile without type arguments, and to give typed results. */
  @Test
  void anExecutorsTypeIsInferredThroughAChain() {
    Batch batch = Batch.once("B", FOLD);
    Expr result = RuleExecutor.of(batch).execute(SUM);
    RuleExecutor<Expr> traced =
        RuleExecutor.of(batch).withIdempotenceCheck().withTrace(change -> {});
    RuleExecutor<Expr> checked =
        RuleExecutor.of(batch)
            .withValidation(tree -> tree.treeSize() > 9 ? Optional.of("large") : Optional.empty());
    assertThat(List.of(traced.execute(SUM), checked.execute(SUM)))
        .containsExactly(result, new Neg(lit(3)));
  }
}
