package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;

import dev.treenode.rules.Expr.*;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How much work is skipped, counted in calls of a rule. */
class PruningTest {
  private static final Rule<? extends Expr> WATCH =
      Rule.bottomUp("Watch", Add.class, add -> add).pure();
  private static final int LEVELS = 10;
  private static final int ADDITIONS = (1 << LEVELS) - 1;

  private final RuleExecutor<Expr> countDown = executor(Batch.fixedPoint("B", WATCH, DECREMENT));

  @Test
  void aRuleIsOfferedAgainOnlyWhatHasChanged() {
    Expr tree = balanced(LEVELS, lit(3));
    assertThat(countDown.measure(tree).rule(WATCH).calls()).isEqualTo(ADDITIONS + 3 * LEVELS);
    assertThat(countDown.withoutPruning().measure(tree).rule(WATCH).calls())
        .isEqualTo(4 * ADDITIONS);
  }

  @Test
  void aRuleThatPromisesNothingIsOfferedEverything() {
    Rule<Expr> watch = Rule.bottomUp("Watch", Add.class, add -> add);
    var executor = executor(Batch.fixedPoint("B", watch, DECREMENT));
    assertThat(executor.measure(balanced(LEVELS, lit(3))).rule(watch).calls())
        .isEqualTo(4 * ADDITIONS);
  }

  @Test
  void whatAReplacementKeepsIsNotOfferedAgain() {
    Rule<Expr> unwrap =
        Rule.bottomUp(
            "Unwrap",
            Call.class,
            call -> call.name().equals("f") ? new Call("g", call.args().subList(1, 40)) : call);
    List<Expr> args = IntStream.range(0, 40).mapToObj(i -> balanced(3, X)).toList();
    var run = executor(Batch.fixedPoint("B", WATCH, unwrap)).measure(new Call("f", args));
    assertThat(run.rule(WATCH).calls()).isEqualTo(40 * 7);
  }

  @Test
  void aSessionOffersNothingOfItsLastResultAndOnlyTheNewPartOfAnEdit() {
    RuleSession<Expr> session = countDown.newSession();
    Expr settled = session.execute(balanced(LEVELS, lit(1)));
    assertThat(session.measure(settled).rule(WATCH).calls()).isEqualTo(0);

    Expr edited = settled.transformUp(Lit.class, lit -> lit(1));
    RuleRun<Expr> run = session.measure(edited);
    assertThat(run.tree()).isEqualTo(settled);
    assertThat(run.rule(WATCH).calls()).isEqualTo(2 * LEVELS);
  }

  @Test
  void anyNumberOfRulesIsPruned() {
    List<Rule<?>> rules = new ArrayList<>();
    IntStream.range(0, 150).forEach(i -> rules.add(Rule.bottomUp("W" + i, Add.class, add -> add)));
    rules.add(70, DECREMENT);
    RuleRun<Expr> run =
        executor(Batch.fixedPoint("B", rules).pure()).measure(balanced(LEVELS, lit(1)));
    assertThat(run.tree()).isEqualTo(balanced(LEVELS, lit(0)));
    assertThat(run.rule(rules.get(63)).calls()).isEqualTo(ADDITIONS + LEVELS);
    assertThat(run.rule(rules.get(150)).calls()).isEqualTo(ADDITIONS);
  }

  @Test
  void aTreeWithFarMorePathsThanNodesIsReadByItsNodes() {
    Expr doubled = nest(60, X, tree -> add(tree, tree));
    Add result = (Add) executor(Batch.fixedPoint("B", DECREMENT)).execute(add(doubled, lit(1)));
    // Not isSameInstanceAs, which would print every path on failure.
    assertThat(result.left() == doubled).isTrue();
    assertThat(result.right()).isEqualTo(lit(0));
  }

  @Test
  void eachOfMillionsOfPathsIsOfferedOnEveryPass() {
    Expr doubled = nest(21, X, tree -> add(tree, tree));
    int[] calls = {0};
    Rule<Expr> last = Rule.bottomUp("Last", Var.class, v -> ++calls[0] == 1 << 21 ? lit(1) : v);
    Expr result = executor(Batch.fixedPoint("B", last, DECREMENT)).execute(doubled);
    assertThat(calls[0]).isEqualTo((2 << 21) - 1);
    assertThat(result.collect(Lit.class)).containsExactly(lit(0));
  }

  @Test
  void aPureWholeTreeRuleIsOfferedAnOldSubtreeThatBecomesTheRoot() {
    Rule<Expr> finish =
        Rule.wholeTree("Finish", Expr.class, root -> root instanceof Var ? lit(0) : root);
    Rule<Expr> unwrap = Rule.bottomUp("Unwrap", Neg.class, Neg::child);
    assertThat(executor(Batch.fixedPoint("B", finish, unwrap).pure()).execute(new Neg(X)))
        .isEqualTo(lit(0));
    RuleSession<Expr> session = executor(Batch.once("B", finish).pure()).newSession();
    session.execute(new Neg(X));
    assertThat(session.execute(X)).isEqualTo(lit(0));
  }

  @Test
  void aPromiseHoldsOnlyInTheBatchThatMakesIt() {
    Batch plain = Batch.once("Plain", FOLD);
    Expr tree = add(X, X);
    assertThat(executor(plain.pure(), plain.pure()).newSession().measure(tree).rule(FOLD).calls())
        .isEqualTo(1);
    assertThat(executor(plain.pure(), plain).newSession().measure(tree).rule(FOLD).calls())
        .isEqualTo(2);
  }

  @Test
  void aRuleThatKeepsSomethingFarBelowGivesTheSameResult() {
    Function<Neg, Expr> dig = neg -> add(neg.collectFirst(Add.class).orElseThrow(), X);
    UnaryOperator<Expr> call = inner -> new Call("f", List.of(inner));
    Expr tree = nest(3000, add(X, X), below -> add(new Neg(nest(5, add(below, X), call)), X));
    for (Rule<?> rule :
        List.of(Rule.bottomUp("Up", Neg.class, dig), Rule.topDown("Down", Neg.class, dig))) {
      RuleRun<Expr> run = executor(Batch.fixedPoint("B", WATCH, rule)).measure(tree);
      assertThat(run.tree().structurallyEquals(rule.apply(tree))).isTrue();
      assertThat(run.rule(rule).calls()).isEqualTo(3000);
    }
  }

  @Test
  void aLongSessionKeepsEachRulesPlace() {
    Rule<Expr> increment = Rule.bottomUp("Increment", Lit.class, lit -> lit(lit.value() + 1));
    RuleSession<Expr> session =
        executor(Batch.once("B", WATCH, increment, FOLD).pure()).newSession();
    Expr tree = session.execute(balanced(LEVELS, lit(0)));
    for (int i = 0; i < 2000; i++) {
      RuleRun<Expr> run = session.measure(tree);
      assertThat(run.rule(WATCH).calls()).isEqualTo(LEVELS);
      assertThat(run.rule(FOLD).calls()).isEqualTo(LEVELS);
      tree = run.tree();
    }
    assertThat(tree).isEqualTo(balanced(LEVELS, lit(2001)));
  }

  @Test
  void aRuleFiresOnASharedSubtreeOnceForEachPath() {
    int[] next = {0};
    Rule<Expr> number = Rule.bottomUp("Number", Var.class, v -> lit(next[0]++));
    Expr result = executor(Batch.once("B", number)).execute(nest(12, X, tree -> add(tree, tree)));
    assertThat(result.collect(Lit.class, Lit::value))
        .isEqualTo(IntStream.range(0, 1 << 12).boxed().toList());
  }

  @Test
  void nodesThatAConstructorMakesAreOffered() {
    Rule<Expr> bind = Rule.bottomUp("Bind", Var.class, v -> lit(-3));
    Expr expected = new Unsigned(new Neg(lit(0)));
    for (Batch batch :
        List.of(Batch.fixedPoint("B", bind, DECREMENT), Batch.fused("B", bind, DECREMENT))) {
      assertThat(executor(batch).execute(new Unsigned(X))).isEqualTo(expected);
    }
  }
}
