package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;

import dev.treenode.rules.Expr.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FusionTest {
  @Test
  void innerNodesFireFirstWhateverTheOrderOfTheRules() {
    List<String> trace = new ArrayList<>();
    RuleRun<Expr> run =
        executor(Batch.fused("B", FOLD, NEGATE))
            .withTrace(change -> trace.add(change.rule() + " " + change.after().simpleString()))
            .measure(new Neg(add(new Neg(lit(1)), lit(3))));
    assertThat(trace).containsExactly("Negate Lit -1", "Fold Lit 2", "Negate Lit -2").inOrder();
    assertThat(run.rule(NEGATE).rewrites()).isEqualTo(2);
    assertThat(run.rule(NEGATE).effectivePasses()).isEqualTo(1);
  }

  @Test
  void aCycleNamesOnlyItsOwnRules() {
    Rule<Expr> toVar = Rule.bottomUp("ToVar", Lit.class, lit -> lit.value() == 0 ? X : lit);
    Rule<Expr> toLit = Rule.bottomUp("ToLit", Var.class, v -> lit(0));
    RuleException e = failure(executor(Batch.fused("B", FOLD, toVar, toLit)), add(lit(1), lit(-1)));
    assertThat(e)
        .hasMessageThat()
        .startsWith("Batch B did not settle at its limit of 100 rewrites of one place.");
    assertThat(e.ruleNames()).containsExactly("ToVar", "ToLit");
  }

  @Test
  void aConstructorThatUndoesARuleIsAnError() {
    for (int depth : List.of(0, 100)) {
      Expr tree = nest(depth, new Unsigned(new Neg(lit(3))), below -> add(below, X));
      RuleException e = failure(executor(Batch.fused("B", FOLD, NEGATE)), tree);
      assertThat(e).hasMessageThat().startsWith("Rule Negate never settles below Unsigned");
    }
  }

  @Test
  void validationNamesTheRulesThatFired() {
    var executor =
        executor(Batch.fused("B", FOLD, DECREMENT, NEGATE))
            .withChangeValidation((before, after) -> Optional.of("no"));
    assertThat(failure(executor, new Neg(add(lit(0), lit(0)))))
        .hasMessageThat()
        .startsWith("One of the rules Fold, Negate in batch B made the tree invalid: no\n");
  }

  @Test
  void aRuleThatKeepsSomethingFarBelowTakesLinearWork() {
    Rule<Expr> dig =
        Rule.bottomUp("Dig", Neg.class, neg -> add(neg.collectFirst(Add.class).get(), X));
    Rule<Expr> watch = Rule.bottomUp("Watch", Add.class, add -> add);
    Expr tree =
        nest(2000, add(X, X), t -> new Neg(nest(40, t, inner -> new Call("f", List.of(inner)))));
    RuleRun<Expr> run = executor(Batch.fused("B", dig, watch)).measure(tree);
    assertThat(run.tree().treeHeight()).isEqualTo(2002);
    assertThat(run.rule(watch).calls()).isLessThan(40 * 2000);
  }
}
