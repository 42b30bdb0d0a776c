package dev.treenode.search;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.search.Fixtures.A;
import static dev.treenode.search.Fixtures.ARITHMETIC;
import static dev.treenode.search.Fixtures.CANCEL;
import static dev.treenode.search.Fixtures.ONE;
import static dev.treenode.search.Fixtures.SHIFT;
import static dev.treenode.search.Fixtures.SWAP;
import static dev.treenode.search.Fixtures.TWO;
import static dev.treenode.search.Fixtures.onLine;
import static dev.treenode.search.Fixtures.sum;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleException;
import dev.treenode.search.Expr.Lit;
import dev.treenode.search.Expr.Mul;
import dev.treenode.search.Expr.Neg;
import dev.treenode.search.Expr.Shl;
import dev.treenode.search.Plan.Scan;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class SearchErrorsTest {
  private static final Expr PRODUCT = onLine(7, () -> new Mul(A, TWO));

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  private static RuleException failure(Function<Mul, Object> function) {
    Search<Expr> search = ARITHMETIC.rule(SHIFT).rule(Rule.bottomUp("Bad", Mul.class, function));
    RuleException error = assertThrows(RuleException.class, () -> search.run(PRODUCT));
    assertThat(error.ruleNames()).containsExactly("Bad");
    assertThat(error.origin().line()).hasValue(7);
    return error;
  }

  @Test
  void rulesThatNeedAPlaceAreRefused() {
    assertThat(refusal(() -> ARITHMETIC.rule(Rule.wholeTree("Whole", Expr.class, e -> e))))
        .startsWith("Rule Whole takes a context or the whole tree");
    assertThat(
            refusal(
                () -> ARITHMETIC.rule(Rule.topDownWithContext("Placed", Expr.class, (e, c) -> e))))
        .startsWith("Rule Placed takes a context or the whole tree");
  }

  @Test
  void aRuleForAClassOutOfReachIsRefusedAsInABatch() {
    Rule<Object> dead = Rule.bottomUp("Dead", String.class, text -> text);
    assertThat(assertThrows(RuleException.class, () -> ARITHMETIC.rule(dead).run(A)))
        .hasMessageThat()
        .isEqualTo(refusal(() -> dead.apply(A)));
  }

  @Test
  void aRuleForAnotherFamilyIsRefused() {
    assertThat(assertThrows(RuleException.class, () -> ARITHMETIC.rule(SWAP).run(A)))
        .hasMessageThat()
        .isEqualTo(
            "Rule Swap can never fire. dev.treenode.search.Plan$Join is of another family, whose nodes are data to a search.");
  }

  @Test
  void aSlotOfAnotherClassIsRefused() {
    assertThat(refusal(() -> ARITHMETIC.rule(CANCEL, List.of(ExprSlots.MUL_LEFT))))
        .isEqualTo("Rule Cancel gets no node with the slot Expr.Mul.left");
  }

  @Test
  void aRuleThatFailsIsNamed() {
    assertThat(failure(mul -> ((Lit) mul.left()).meta()))
        .hasCauseThat()
        .isInstanceOf(ClassCastException.class);
    assertThat(failure(mul -> null)).hasMessageThat().contains("returned null");
    assertThat(failure(mul -> new Scan("t", 1)))
        .hasMessageThat()
        .contains("expected Expr, but got Plan.Scan");
  }

  @Test
  void aCostThatIsNaNNamesItsNode() {
    Search<Expr> search =
        Search.withCost((node, children) -> node instanceof Shl ? Double.NaN : 1 + sum(children));
    assertThat(assertThrows(TreeException.class, () -> search.rule(SHIFT).run(PRODUCT)))
        .hasMessageThat()
        .matches("The cost of Shl \\(.*7.*\\) is NaN");
  }

  @Test
  void aCostBelowAChildsNamesItsNode() {
    Search<Expr> search = Search.withCost((node, children) -> node instanceof Neg ? 1 : 2);
    assertThat(assertThrows(TreeException.class, () -> search.run(new Neg(A))))
        .hasMessageThat()
        .isEqualTo("The cost of Neg is 1.0, which is lower than its child's 2.0");
  }

  @Test
  void anInfiniteCostRulesANodeOut() {
    Search<Expr> search =
        Search.withCost(
            (node, children) -> node instanceof Mul ? Double.POSITIVE_INFINITY : sum(children));
    assertThat(search.rule(SHIFT).run(PRODUCT).tree()).isEqualTo(new Shl(A, ONE));
    assertThat(search.run(PRODUCT).tree()).isSameInstanceAs(PRODUCT);
  }

  @Test
  void limitsAndLevelsAreChecked() {
    assertThat(refusal(() -> ARITHMETIC.withCallLimit(0))).contains("must be positive");
    assertThat(refusal(() -> ARITHMETIC.withMemberLimit(-1))).contains("must be positive");
    assertThat(refusal(() -> ARITHMETIC.withTimeLimit(Duration.ZERO))).contains("must be positive");
    assertThat(refusal(() -> ARITHMETIC.rule(SHIFT, -1))).contains("levels");
  }
}
