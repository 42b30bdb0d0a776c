package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.rules.Expr.*;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The first nine tests are counterparts of those in Spark's RuleExecutorSuite, in order. */
class RuleExecutorTest {
  private static final Rule<?> ZERO = Rule.bottomUp("Zero", Lit.class, lit -> lit(0));
  private static final Batch DECREMENT_ONCE = Batch.atMost("Step", 1, DECREMENT);

  @Test
  void anIdempotentBatchPassesTheCheck() {
    var executor = executor(Batch.once("Reset", ZERO)).withIdempotenceCheck();
    assertThat(executor.execute(lit(10))).isEqualTo(lit(0));
    assertThat(executor.execute(lit(0))).isEqualTo(lit(0));
  }

  @Test
  void aBatchOfAtMostOnePassRunsOnceAndIsNotChecked() {
    assertThat(executor(DECREMENT_ONCE).withIdempotenceCheck().execute(lit(10))).isEqualTo(lit(9));
  }

  @Test
  void aBatchRunsToAFixedPoint() {
    assertThat(executor(Batch.fixedPoint("Down", DECREMENT)).execute(lit(10))).isEqualTo(lit(0));
  }

  @Test
  void reachingTheLimitNamesTheBatchTheRulesAndTheLastChange() {
    Batch batch = Batch.fixedPoint("Down", FOLD, DECREMENT).withLimit(10);
    RuleException e = failure(executor(batch), add(lit(99), lit(1)));
    assertThat(e)
        .hasMessageThat()
        .startsWith(
            "Batch Down did not settle at its limit of 10 passes. Still firing: Decrement. The last change, by Decrement:\n");
    assertThat(e).hasMessageThat().containsMatch("(?s)- .*Lit 91.*\\+ .*Lit 90");
    assertThat(e.ruleNames()).containsExactly("Decrement");
  }

  @Test
  void validationRefusesAnInvalidInput() {
    var executor =
        executor(DECREMENT_ONCE)
            .withValidation(
                tree -> tree instanceof Lit ? Optional.empty() : Optional.of("not an integer"));
    assertThat(executor.execute(lit(10))).isEqualTo(lit(9));
    assertThat(failure(executor, X))
        .hasMessageThat()
        .isEqualTo("The input tree is invalid: not an integer");
  }

  @Test
  void validationNamesTheRuleThatBrokeTheTree() {
    var executor =
        executor(Batch.once("Step", FOLD, DECREMENT, NEGATE))
            .withValidation(RuleExecutorTest::positive);
    assertThat(executor.execute(lit(2))).isEqualTo(lit(1));
    assertThat(failure(executor, lit(1)))
        .hasMessageThat()
        .startsWith("Rule Decrement in batch Step made the tree invalid: not positive\n");
  }

  @Test
  void aChangeCheckRunsOnlyAfterAChange() {
    var checked = executor(DECREMENT_ONCE).withChangeValidation((a, b) -> positive(b));
    assertThat(checked.execute(lit(0))).isEqualTo(lit(0));
    assertThat(executor(DECREMENT_ONCE).execute(lit(1))).isEqualTo(lit(0));
    assertThat(failure(checked, lit(1))).hasMessageThat().contains(": not positive\n");
  }

  @Test
  void checksRunInTheOrderOfAddingAndSeeBothTrees() {
    var light =
        executor(DECREMENT_ONCE).withChangeValidation((a, b) -> Optional.of(a + " to " + b));
    var both =
        executor(DECREMENT_ONCE)
            .withValidation(RuleExecutorTest::positive)
            .withChangeValidation((a, b) -> Optional.of("second"));
    assertThat(failure(light, lit(1)))
        .hasMessageThat()
        .contains(": Lit[value=1] to Lit[value=0]\n");
    assertThat(failure(both, lit(1))).hasMessageThat().contains("not positive\n");
    assertThat(failure(both, lit(2))).hasMessageThat().contains(": second\n");
  }

  @Test
  void metricsPrintWhenNoRuleHasRun() {
    RuleRun<Expr> run = executor().measure(X);
    assertThat(run.tree()).isSameInstanceAs(X);
    assertThat(run.toString()).matches(" +ms +passes +effective +calls +rewrites +rule\n");
  }

  @Test
  void convergenceIsTestedBeforeTheLimit() {
    Batch batch = Batch.fixedPoint("Down", DECREMENT);
    assertThat(executor(batch.withLimit(4)).execute(lit(3))).isEqualTo(lit(0));
    assertThat(failure(executor(batch.withLimit(3)), lit(3))).hasMessageThat().contains("3 passes");
  }

  @Test
  void aRuleThatRebuildsAnEqualNodeSettles() {
    RuleRun<Expr> run = executor(Batch.fixedPoint("Reset", ZERO)).measure(add(X, lit(5)));
    assertThat(run.tree()).isEqualTo(add(X, lit(0)));
    assertThat(run.batches().get(0).passes()).isEqualTo(2);
    assertThat(run.rule(ZERO).effectivePasses()).isEqualTo(1);
  }

  @Test
  void rulesThatUndoEachOtherSettle() {
    Rule<?> increment = Rule.bottomUp("Increment", Lit.class, lit -> lit(lit.value() + 1));
    assertThat(executor(Batch.fixedPoint("Both", increment, DECREMENT)).execute(lit(5)))
        .isEqualTo(lit(5));
  }

  @Test
  void theIdempotenceCheckNamesWhatFiresAgain() {
    var executor = executor(Batch.once("Step", FOLD, DECREMENT));
    assertThat(executor.execute(lit(10))).isEqualTo(lit(9));
    assertThat(failure(executor.withIdempotenceCheck(), lit(10)))
        .hasMessageThat()
        .startsWith(
            "Batch Step runs once, but a second pass changes the tree. Still firing: Decrement.");
  }

  @Test
  void metricsBelongToOneRun() {
    Rule<?> decrement = DECREMENT.pure();
    var executor = executor(Batch.atMost("Few", 2, decrement), Batch.fixedPoint("Rest", decrement));
    executor.measure(lit(50));
    RuleRun<Expr> run = executor.measure(add(lit(3), lit(1)));
    RuleRun.RuleMetrics metrics = run.rule(decrement);
    assertThat(metrics.passes()).isEqualTo(4);
    assertThat(metrics.effectivePasses()).isEqualTo(3);
    assertThat(metrics.rewrites()).isEqualTo(4);
    assertThat(metrics.calls()).isEqualTo(6);
    assertThat(run.batches().stream().map(batch -> batch.name() + " " + batch.settled()).toList())
        .containsExactly("Few false", "Rest true")
        .inOrder();
    assertThat(run.time()).isAtLeast(metrics.time());
    assertThat(run.toString()).containsMatch(" 4 +3 +6 +4  Decrement\n");
  }

  @Test
  void theTraceHasEachEffectiveRuleInOrder() {
    List<RuleChange> trace = new ArrayList<>();
    executor(Batch.fixedPoint("Simplify", FOLD, NEGATE))
        .withTrace(trace::add)
        .execute(add(new Neg(lit(1)), lit(3)));
    assertThat(trace.stream().map(change -> change.rule() + " " + change.pass()).toList())
        .containsExactly("Negate 1", "Fold 2")
        .inOrder();
    assertThat(trace.get(0).diff().path()).isEqualTo("left");
    assertThat(trace.get(1).toString())
        .isEqualTo("Rule Fold in batch Simplify, pass 2:\n" + trace.get(1).diff());
  }

  @Test
  void aWholeTreeRuleGetsOnlyTheRoot() {
    Rule<?> wrap = Rule.wholeTree("Wrap", Add.class, Neg::new);
    Expr tree = add(add(X, X), X);
    assertThat(executor(Batch.fixedPoint("Top", wrap)).execute(tree)).isEqualTo(new Neg(tree));
  }

  @Test
  void aWholeTreeRuleForAnotherFamilyIsAnError() {
    Rule<?> forPlans = Rule.wholeTree("Prune", Plan.class, plan -> plan);
    RuleException e = failure(executor(Batch.once("B", forPlans)), new Exists(new Plan.Scan("t")));
    assertThat(e).hasMessageThat().startsWith("Rule Prune takes a whole tree of class");
    Rule<?> forSums = Rule.wholeTree("Sum", Add.class, sum -> sum);
    assertThrows(RuleException.class, () -> forSums.apply(new Plan.Scan("t")));
    assertThat(forSums.apply(X)).isSameInstanceAs(X);
    Rule<?> forFilters = Rule.wholeTree("Filter", Plan.Filter.class, filter -> filter);
    assertThat(forFilters.apply(new Plan.Scan("t"))).isEqualTo(new Plan.Scan("t"));
  }

  @Test
  void aRuleThatReadsATableIsAskedAgainOnceItIsFilled() {
    Map<String, Expr> table = new HashMap<>();
    Rule<?> use = Rule.bottomUp("Use", Var.class, v -> table.getOrDefault(v.name(), v));
    Rule<?> load =
        Rule.wholeTree(
            "Load",
            Expr.class,
            tree -> {
              table.put("x", lit(7));
              return tree;
            });
    var executor = executor(Batch.once("A", use), Batch.once("B", load), Batch.once("C", use));
    assertThat(executor.execute(X)).isEqualTo(lit(7));
  }

  @Test
  void aRuleMayRunTheSessionThatRunsIt() {
    List<RuleSession<Expr>> session = new ArrayList<>();
    Rule<?> inline =
        Rule.topDown("Inline", Call.class, call -> session.get(0).execute(call.args().get(0)));
    session.add(executor(Batch.once("Inline", NEGATE, inline, FOLD)).newSession());
    Expr call = new Call("f", List.of(add(lit(1), new Call("g", List.of(add(lit(2), lit(3)))))));
    assertThat(session.get(0).execute(add(add(call, new Neg(lit(1))), call))).isEqualTo(lit(11));
  }

  @Test
  void senselessBatchesAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> Batch.atMost("None", 0, FOLD));
    assertThrows(IllegalArgumentException.class, () -> Batch.once("One", FOLD).withLimit(2));
    Rule<?> whole = Rule.wholeTree("Whole", Expr.class, tree -> tree);
    assertThrows(IllegalArgumentException.class, () -> Batch.fused("All", whole));
  }

  private static Optional<String> positive(Expr tree) {
    return tree instanceof Lit lit && lit.value() > 0
        ? Optional.empty()
        : Optional.of("not positive");
  }
}
