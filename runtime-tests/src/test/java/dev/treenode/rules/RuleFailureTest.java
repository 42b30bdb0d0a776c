package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.CurrentOrigin;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.rules.Expr.*;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a rule sees, and how its faults are reported, on each way of running it. */
class RuleFailureTest {
  private static final Origin ORIGIN = Origin.at(3, 7);
  private static final Expr PLACED = new Var("y", Meta.NONE.withOrigin(ORIGIN));

  enum Engine {
    PLAIN,
    PURE,
    FUSED;

    RuleExecutor<Expr> of(Rule<?> rule) {
      return executor(
          this == FUSED
              ? Batch.fused("B", rule)
              : Batch.fixedPoint("B", this == PURE ? rule.pure() : rule));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aRuleSeesItsNodesOrigin(Engine engine) {
    Rule<?> rename =
        Rule.topDown("Rename", Var.class, v -> v.name().equals("z") ? v : new Var("z"));
    Expr result = engine.of(rename).execute(add(PLACED, X));
    assertThat(result.collect(Var.class, v -> v.meta().origin()))
        .containsExactly(ORIGIN, Origin.NONE)
        .inOrder();
    assertThat(CurrentOrigin.get()).isEqualTo(Origin.NONE);
  }

  @ParameterizedTest
  @EnumSource
  void aChangeToMetadataAloneIsKept(Engine engine) {
    Rule<?> place = Rule.bottomUp("Place", Var.class, v -> v.withMeta(PLACED.meta()));
    assertThat(engine.of(place).execute(new Neg(X)).children().get(0).meta().origin())
        .isEqualTo(ORIGIN);
  }

  @ParameterizedTest
  @EnumSource
  void anExceptionKeepsItsCauseAndGainsTheRuleTheNodeAndItsOrigin(Engine engine) {
    var cause = new IllegalStateException("unbound");
    Rule<?> resolve =
        Rule.bottomUp(
            "Resolve",
            Var.class,
            v -> {
              throw cause;
            });
    RuleException e = failure(engine.of(resolve), new Neg(PLACED));
    assertThat(e)
        .hasMessageThat()
        .isEqualTo(
            "Rule Resolve failed on Var y (line 3, position 7): java.lang.IllegalStateException: unbound");
    assertThat(e).hasCauseThat().isSameInstanceAs(cause);
    assertThat(e.node().orElseThrow()).isSameInstanceAs(PLACED);
    assertThat(e.origin()).isEqualTo(ORIGIN);
    assertThat(CurrentOrigin.get()).isEqualTo(Origin.NONE);
  }

  @ParameterizedTest
  @EnumSource
  void aNullResultNamesTheRule(Engine engine) {
    Rule<?> drop = Rule.bottomUp("Drop", Lit.class, lit -> (Expr) null);
    assertThat(failure(engine.of(drop), new Neg(lit(1))))
        .hasMessageThat()
        .startsWith("Rule Drop returned null for Lit 1");
  }

  @ParameterizedTest
  @EnumSource
  void aResultThatDoesNotFitNamesTheRuleAndTheSlot(Engine engine) {
    Rule<?> blur = Rule.bottomUp("Blur", Lit.class, lit -> X);
    RuleException e = failure(engine.of(blur), new Scaled(new Lit(1)));
    assertThat(e).hasMessageThat().startsWith("Rule Blur failed after rewriting Lit 1");
    assertThat(e).hasMessageThat().contains("Scaled.factor");
    assertThat(e).hasCauseThat().isInstanceOf(TreeException.class);
  }

  @ParameterizedTest
  @EnumSource
  void aLaterRewriteIsNotBlamedForAResultThatDoesNotFit(Engine engine) {
    Rule<?> blur = Rule.bottomUp("Blur", Lit.class, lit -> X);
    assertThat(failure(engine.of(blur), add(new Scaled(new Lit(1)), lit(2))))
        .hasMessageThat()
        .startsWith("Rule Blur failed after rewriting Lit 1");
  }

  @ParameterizedTest
  @EnumSource
  void aResultThatIsNoNodeNamesTheRule(Engine engine) {
    Rule<?> spell = Rule.topDown("Spell", Lit.class, lit -> "one");
    for (Expr tree : List.of(lit(1), new Neg(lit(1)), nest(100, lit(1), Neg::new))) {
      assertThat(failure(engine.of(spell), tree))
          .hasMessageThat()
          .containsMatch("^Rule Spell failed after rewriting Lit 1: .* but got .*String");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLongLabelIsCut(Engine engine) {
    Rule<?> parse = Rule.bottomUp("Parse", Var.class, v -> lit(Integer.parseInt(v.name())));
    String message = failure(engine.of(parse), new Var("y".repeat(5_000_000))).getMessage();
    assertThat(message.length()).isLessThan(3_000);
    assertThat(message).contains("y...: java.lang.NumberFormatException");
  }

  @Test
  void aSessionIsUsableAfterAFailure() {
    Rule<?> invert = Rule.bottomUp("Invert", Lit.class, lit -> lit(12 / lit.value()));
    RuleSession<Expr> session = executor(Batch.once("B", invert)).newSession();
    Expr good = add(lit(2), lit(3));
    assertThrows(RuleException.class, () -> session.execute(add(good, lit(0))));
    assertThat(session.execute(good)).isEqualTo(add(lit(6), lit(4)));
  }
}
