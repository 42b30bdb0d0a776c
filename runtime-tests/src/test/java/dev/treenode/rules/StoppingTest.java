package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.DECREMENT;
import static dev.treenode.rules.Fixtures.FOLD;
import static dev.treenode.rules.Fixtures.NEGATE;
import static dev.treenode.rules.Fixtures.X;
import static dev.treenode.rules.Fixtures.add;
import static dev.treenode.rules.Fixtures.balanced;
import static dev.treenode.rules.Fixtures.executor;
import static dev.treenode.rules.Fixtures.failure;
import static dev.treenode.rules.Fixtures.lit;
import static dev.treenode.rules.Fixtures.nest;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.rules.Expr.Add;
import dev.treenode.rules.Expr.Var;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A run can be interrupted or limited in time, and rules can be left out. */
class StoppingTest {
  @Test
  void anInterruptEndsARunAtTheNextCallAndStaysSet() {
    int[] calls = {0};
    Rule<Expr> interrupt =
        Rule.bottomUp(
            "Interrupt",
            Var.class,
            v -> {
              calls[0]++;
              Thread.currentThread().interrupt();
              return v;
            });
    for (Batch batch :
        List.of(
            Batch.once("B", interrupt),
            Batch.fixedPoint("B", FOLD, NEGATE, interrupt, DECREMENT),
            Batch.fused("B", interrupt))) {
      calls[0] = 0;
      RuleException e = failure(executor(batch), balanced(5, X));
      assertThat(Thread.interrupted()).isTrue();
      assertThat(e.wasStopped()).isTrue();
      assertThat(e).hasMessageThat().isEqualTo("The run was interrupted at rule Interrupt");
      assertThat(calls[0]).isEqualTo(1);
    }
  }

  @Test
  void aTimeLimitEndsARunThatWouldTakeForEver() {
    Rule<Expr> watch = Rule.bottomUp("Watch", Var.class, v -> v);
    RuleException e =
        failure(
            executor(Batch.once("B", watch)).withTimeLimit(Duration.ofMillis(20)),
            nest(60, X, each -> add(each, each)));
    assertThat(e.wasStopped()).isTrue();
    assertThat(e)
        .hasMessageThat()
        .isEqualTo("The run passed its time limit of 20 ms at rule Watch");
    assertThrows(IllegalArgumentException.class, () -> executor().withTimeLimit(Duration.ZERO));
  }

  @Test
  void rulesAreLeftOutByName() {
    RuleExecutor<Expr> all =
        executor(Batch.fixedPoint("Both", FOLD, DECREMENT), Batch.fused("Again", FOLD));
    assertThat(all.without("Fold").execute(add(lit(1), lit(2)))).isEqualTo(add(lit(0), lit(0)));
    assertThat(all.without("Fold").toString()).isEqualTo("Both: [Decrement]\nAgain: []");
    assertThat(all.batches().get(1).rules().get(0).type()).isEqualTo(Add.class);
    assertThat(assertThrows(IllegalArgumentException.class, () -> all.without("fold")))
        .hasMessageThat()
        .isEqualTo("No rule is named fold. The rules are [Fold, Decrement].");
  }
}
