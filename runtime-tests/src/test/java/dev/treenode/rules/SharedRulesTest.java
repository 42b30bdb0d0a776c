package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.DECREMENT;
import static dev.treenode.rules.Fixtures.FOLD;
import static dev.treenode.rules.Fixtures.NEGATE;
import static dev.treenode.rules.Fixtures.X;
import static dev.treenode.rules.Fixtures.add;
import static dev.treenode.rules.Fixtures.executor;
import static dev.treenode.rules.Fixtures.lit;
import static dev.treenode.rules.Fixtures.nest;

import dev.treenode.rules.Expr.Add;
import dev.treenode.rules.Expr.Call;
import dev.treenode.rules.Expr.Neg;
import dev.treenode.rules.Expr.Var;
import dev.treenode.walk.Walk;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Pure and fused batches take time by objects, not paths, and keep what is shared. */
class SharedRulesTest {
  private static final Rule<Expr> RENAME =
      Rule.bottomUp("Rename", Var.class, v -> v.equals(X) ? new Var("y") : v);
  private static final Rule<Expr> TO_CALL =
      Rule.topDown("ToCall", Add.class, add -> new Call("+", add.children()));

  private static List<UnaryOperator<Expr>> waysToRun(Rule<Expr> rule) {
    List<UnaryOperator<Expr>> ways = new ArrayList<>(List.of(rule.pure()::apply));
    for (Batch batch :
        List.of(
            Batch.once("B", rule).pure(),
            Batch.fixedPoint("B", FOLD, NEGATE, rule, DECREMENT).pure(),
            Batch.fused("B", FOLD, rule))) {
      ways.add(executor(batch)::execute);
      ways.add(executor(batch).newSession()::execute);
      ways.add(tree -> executor(batch).measure(tree).tree());
    }
    return ways;
  }

  private static int objectsIn(Expr tree) {
    int[] count = {0};
    Walk.of(tree).visitOnce().onEnter((node, step) -> count[0]++).run();
    return count[0];
  }

  @Test
  void aDoubledTreeStaysDoubled() {
    for (int levels : List.of(1, 3, 10, 40, 3_000)) {
      Expr tree = nest(levels, X, each -> add(each, each));
      assertResult(RENAME, tree, nest(levels, new Var("y"), each -> add(each, each)));
      assertResult(TO_CALL, tree, nest(levels, X, each -> new Call("+", List.of(each, each))));
    }
  }

  @Test
  void aLargeSharedPartWithNothingToChangeIsReadOnce() {
    Expr quiet = nest(60, new Var("z"), each -> add(each, each));
    assertResult(RENAME, add(quiet, X), add(quiet, new Var("y")));
    assertResult(RENAME, add(add(X, quiet), X), nest(1, new Var("y"), y -> add(add(y, quiet), y)));
  }

  @Test
  void aRuleThatAddsANodeToEveryPathIsWithinTheLimit() {
    Rule<Expr> wrap =
        Rule.bottomUp("Wrap", Var.class, v -> v.equals(X) ? new Neg(new Var("y")) : v);
    assertResult(
        wrap,
        nest(40, X, each -> add(each, each)),
        nest(40, new Neg(new Var("y")), each -> add(each, each)));
  }

  @Test
  void aSharedListOrSubtreeUnderManyParentsIsReadAFewTimes() {
    List<Expr> leaves = Stream.<Expr>generate(() -> new Var("z")).limit(1_000).toList();
    for (Expr shared : List.of(new Call("f", leaves), nest(400, X, e -> add(e, new Var("z"))))) {
      Expr tree = new Call("g", Stream.<Expr>generate(() -> new Neg(shared)).limit(4_000).toList());
      int[] calls = {0};
      Rule<Expr> counting =
          Rule.bottomUp(
              "Count",
              Var.class,
              v -> {
                calls[0]++;
                return v;
              });
      for (UnaryOperator<Expr> way : waysToRun(counting)) {
        calls[0] = 0;
        assertThat(way.apply(tree)).isSameInstanceAs(tree);
        assertThat(calls[0]).isLessThan(200_000);
      }
    }
  }

  @Test
  void aWideNodeThatIsKeptWholeIsNotReadForEachRewrite() {
    int[] reads = {0};
    List<Expr> leaves = Stream.<Expr>generate(() -> new Var("z")).limit(1_000).toList();
    Expr wide =
        new Call(
            "f",
            new AbstractList<>() {
              @Override
              public Expr get(int index) {
                reads[0]++;
                return leaves.get(index);
              }

              @Override
              public int size() {
                return leaves.size();
              }
            });
    Rule<Expr> merge =
        Rule.bottomUp("Merge", Neg.class, n -> n.child() instanceof Neg m ? new Neg(m.child()) : n);
    for (UnaryOperator<Expr> way : waysToRun(merge)) {
      reads[0] = 0;
      assertThat(((Neg) way.apply(nest(1_000, wide, Neg::new))).child()).isSameInstanceAs(wide);
      assertThat(reads[0]).isLessThan(20_000);
    }
  }

  private static void assertResult(Rule<Expr> rule, Expr tree, Expr expected) {
    for (UnaryOperator<Expr> way : waysToRun(rule)) {
      Expr result = way.apply(tree);
      assertThat(result.structurallyEquals(expected)).isTrue();
      assertThat(objectsIn(result)).isEqualTo(objectsIn(expected));
    }
  }

  @Test
  void aRuleThatPromisesNothingStillMeetsEveryPath() {
    Expr result = RENAME.apply(nest(10, X, each -> add(each, each)));
    assertThat(objectsIn(result)).isEqualTo(2047);
    Expr quiet = nest(60, lit(0), each -> add(each, each));
    assertThat(objectsIn(RENAME.apply(add(X, add(quiet, X))))).isEqualTo(65);
  }
}
