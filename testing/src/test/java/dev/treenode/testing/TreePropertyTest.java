package dev.treenode.testing;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.treenode.docs.Page;
import dev.treenode.testing.Expr.*;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.AssertionFailedError;

class TreePropertyTest {
  private static final RandomTrees<Expr> EXPRS = RandomTrees.of(ExprTrees.family());

  private static int evaluate(Expr tree) {
    return tree.fold(
        (node, values) -> {
          int sum = values.stream().mapToInt(Integer::intValue).sum();
          return node instanceof Lit lit ? lit.value() : node instanceof Neg ? -sum : sum;
        });
  }

  /** Forgets to negate the right operand. */
  private static Expr simplify(Expr tree) {
    return tree.transformUp(
        Neg.class,
        neg -> neg.operand() instanceof Add add ? new Add(new Neg(add.left()), add.right()) : neg);
  }

  private static void simplifyingKeepsTheValue() {
    TreeProperty.forAll(RandomTrees.of(ExprTrees.family()))
        .check(tree -> assertEquals(evaluate(tree), evaluate(simplify(tree))));
  }

  private static AssertionFailedError failure(Executable test) {
    return assertThrows(AssertionFailedError.class, test);
  }

  @Test
  void theManualShowsTheReport() throws Exception {
    AssertionFailedError error = failure(TreePropertyTest::simplifyingKeepsTheValue);
    assertThat(error.getMessage() + "\n")
        .isEqualTo(Page.read("docs/testing.md").block("Testing", "text"));
    assertThat(error.getExpected().getValue()).isEqualTo(-1);
    assertThat(error).hasCauseThat().hasMessageThat().startsWith("expected: <-1>");
  }

  @Test
  void treesGrowAndASeedRepeatsThem() {
    List<Expr> first = new ArrayList<>();
    List<Expr> again = new ArrayList<>();
    List<Expr> other = new ArrayList<>();
    TreeProperty<Expr> property = TreeProperty.forAll(EXPRS).withTries(5).withMaxSize(21);
    property.withSeed(7).check(first::add);
    property.withSeed(7).check(again::add);
    property.withSeed(8).check(other::add);
    assertThat(first.stream().map(Expr::treeSize)).containsExactly(5L, 9L, 13L, 17L, 21L).inOrder();
    assertThat(again).isEqualTo(first);
    assertThat(other).isNotEqualTo(first);
  }

  @Test
  void aFailureDoesNotTurnIntoAnother() {
    TreeProperty<Expr> property = TreeProperty.forAll(EXPRS).withTries(1);
    AssertionFailedError error =
        failure(
            () ->
                property.check(
                    tree -> {
                      throw tree.treeSize() > 2 ? new ArithmeticException() : new IOException();
                    }));
    assertThat(error).hasMessageThat().contains("from 50 nodes to 3:");
    assertThat(error).hasCauseThat().isInstanceOf(ArithmeticException.class);
  }

  @Test
  void reductionStaysWithinWhatTheTreesCanBe() {
    RandomTrees<Expr> trees =
        EXPRS
            .without(Lit.class)
            .with(Var.class, "name", random -> "v" + (100 + random.nextInt(900)))
            .map(Neg::new)
            .filter(tree -> tree.treeSize() != 2);
    List<Expr> seen = new ArrayList<>();
    failure(
        () ->
            TreeProperty.forAll(trees)
                .withTries(1)
                .holds(tree -> seen.add(tree) && tree.collect(Var.class).isEmpty()));
    assertThat(seen.size()).isGreaterThan(3);
    for (Expr tree : seen) {
      assertThat(tree).isInstanceOf(Neg.class);
      assertThat(tree.treeSize()).isNotEqualTo(2);
      assertThat(tree.collect(Lit.class)).isEmpty();
      tree.collect(Var.class).forEach(each -> assertThat(each.name()).matches("v\\d{3}"));
    }
  }

  @Test
  void nothingIsLiftedOutOfAGeneratorsValue() {
    RandomTrees<Expr> trees =
        EXPRS
            .without(Var.class)
            .with(Neg.class, random -> new Neg(new Var("v")))
            .with(Call.class, "args", random -> List.of(new Var("w")));
    for (String name : List.of("v", "w")) {
      TreeProperty<Expr> property = TreeProperty.forAll(trees);
      assertThat(failure(() -> property.holds(tree -> !tree.exists(new Var(name)::equals))))
          .hasMessageThat()
          .contains(" to 2:");
    }
  }

  @Test
  void anErrorIsReducedAsAnExceptionIs() {
    TreeProperty.Check<Expr> check =
        tree -> {
          throw tree.treeSize() > 2 ? new InternalError() : new LinkageError();
        };
    assertThat(failure(() -> TreeProperty.forAll(EXPRS).withTries(1).check(check)))
        .hasMessageThat()
        .contains("from 50 nodes to 3:");
  }

  @Test
  void aLimitIsReported() {
    TreeProperty<Expr> property =
        TreeProperty.forAll(EXPRS).withTries(1).withReducer(Reducer.UNLIMITED.withMaxCalls(0));
    assertThat(failure(() -> property.holds(tree -> false)))
        .hasMessageThat()
        .contains("to 50, where a limit stopped it");
  }

  @Test
  void anAssumptionSkipsATreeButNotAll() {
    TreeProperty.forAll(EXPRS).check(tree -> assumeTrue(tree instanceof Add));
    assertThat(failure(() -> TreeProperty.forAll(EXPRS).check(tree -> assumeTrue(false))))
        .hasMessageThat()
        .contains("skipped all 200");
  }
}
