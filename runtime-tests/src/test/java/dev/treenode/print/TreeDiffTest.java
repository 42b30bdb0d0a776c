package dev.treenode.print;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.print.Trees.DEEP;
import static dev.treenode.print.Trees.call;
import static dev.treenode.print.Trees.chain;
import static dev.treenode.print.Trees.doublings;
import static dev.treenode.print.Trees.lit;
import static dev.treenode.print.Trees.query;

import dev.treenode.TreeNode;
import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Call;
import dev.treenode.print.Expr.Case;
import dev.treenode.print.Expr.Col;
import dev.treenode.print.Expr.Constant;
import dev.treenode.print.Expr.Exists;
import dev.treenode.print.Expr.Lit;
import dev.treenode.print.Expr.Neg;
import dev.treenode.print.Expr.Pairs;
import dev.treenode.print.Expr.Password;
import dev.treenode.print.Expr.Struct;
import dev.treenode.print.Expr.When;
import dev.treenode.print.Plan.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class TreeDiffTest {
  private static TreeDiff diff(TreeNode<?> before, TreeNode<?> after) {
    return TreeDiff.between(before, after).orElseThrow();
  }

  private static String headline(TreeNode<?> before, TreeNode<?> after) {
    return diff(before, after).toString().lines().findFirst().orElseThrow();
  }

  @Test
  void theViewShowsThePathTheValuesAndBothTrees() {
    Plan before = query();
    Plan after = before.transformAllUp(Lit.class, age -> new Add(age, new Lit(3)));
    TreeDiff diff = TreeDiff.between(before, after).orElseThrow();
    assertThat(diff.toString())
        .isEqualTo(
            """
            First difference at condition.args[1]: Lit 18 became Add
              Filter
              :  +- Call less
              :     :- Col age
            - :     +- Lit 18
            + :     +- Add
            + :        :- Lit 18
            + :        +- Lit 3
              +- Scan people""");
    assertThat(diff.path()).isEqualTo("condition.args[1]");
    assertThat(diff.before()).isEqualTo(lit(18));
    assertThat(diff.after()).isEqualTo(new Add(lit(18), lit(3)));
  }

  @Test
  void theFirstOfTwoDifferencesIsReported() {
    assertThat(diff(new Add(new Neg(lit(1)), lit(2)), new Add(new Neg(lit(3)), call("f"))).path())
        .isEqualTo("left.operand.value");
  }

  @Test
  void eachKindOfDifferenceIsNamed() {
    assertThat(headline(Constant.TRUE, Constant.FALSE)).endsWith("the root: TRUE became FALSE");
    assertThat(headline(call("f", lit(1)), call("f")))
        .endsWith("args: 1 element became 0 elements");
    assertThat(headline(new Col("a"), new Col("a "))).endsWith("name: \"a\" became \"a \"");
    assertThat(headline(lit(1), lit(1L)))
        .endsWith("1 (java.lang.Integer) became 1 (java.lang.Long)");
    assertThat(headline(new Struct(Map.of("a", lit(1))), new Struct(Map.of("b", lit(1)))))
        .endsWith("fields: keys {a} became keys {b}");
    assertThat(headline(new Struct(Map.of("a", lit(1))), new Struct(Map.of("a", lit(null)))))
        .endsWith("fields[a].value: 1 became null");
    assertThat(
            headline(
                new Case(List.of(), Optional.of(lit(1))), new Case(List.of(), Optional.empty())))
        .endsWith("otherwise: Lit 1 became empty");
  }

  @Test
  void longValuesAreShownWhereTheyPart() {
    String start = "x".repeat(1000);
    assertThat(headline(lit(start + "a"), lit(start + "b")))
        .matches(".*xa\" became \\.\\.\\.x+b\"");
    int[] many = new int[100];
    int[] other = many.clone();
    other[99] = 1;
    assertThat(headline(lit(many), lit(other))).endsWith("value[99]: 0 became 1");
  }

  @Test
  void aNodeIsMarkedWhenItsLabelHidesTheChange() {
    assertThat(diff(new Password("a"), new Password("b")).toString())
        .endsWith("- Password ***\n+ Password ***");
  }

  @Test
  void theViewOfAWideTreeIsBoundedAndShowsTheChange() {
    List<Expr> args = new ArrayList<>(Collections.nCopies(10_000, lit(0)));
    Expr before = new Call("f", List.copyOf(args));
    args.set(5000, lit(1));
    assertThat(diff(before, new Call("f", args)).toString())
        .isEqualTo("First difference at args[5000].value: 0 became 1\n  ...\n- Lit 0\n+ Lit 1");
    assertThat(diff(before, new Neg(before)).toString().lines().count()).isEqualTo(42);
  }

  @Test
  void aDeepTreeIsSafeAndItsViewIsBounded() throws Exception {
    TreeDiff diff = onSmallStack(() -> diff(chain(lit(1)), chain(lit(2))));
    assertThat(diff.path()).hasLength("operand.".length() * DEEP + "value".length());
    assertThat(onSmallStack(diff::toString).length()).isLessThan(1000);
    assertThat(diff.toString()).endsWith("+- Lit 2");
  }

  @Test
  void sharedSubtreesAndCyclesAreComparedOnce() {
    assertThat(TreeDiff.between(doublings(lit(1)), doublings(lit(1)))).isEmpty();
    List<Object> a = new ArrayList<>();
    List<Object> b = new ArrayList<>();
    Collections.addAll(a, a, 1);
    Collections.addAll(b, b, 2);
    assertThat(diff(lit(a), lit(b)).path()).isEqualTo("value[1]");
  }

  @Test
  void thereIsNoDiffExactlyWhenTreesAreStructurallyEqual() {
    List<Expr> trees =
        new Random(1).ints(300, 0, 150).mapToObj(seed -> random(new Random(seed), 2)).toList();
    for (Expr a : trees) {
      for (Expr b : trees) {
        assertThat(TreeDiff.between(a, b).isEmpty()).isEqualTo(a.structurallyEquals(b));
      }
    }
  }

  private static Expr random(Random random, int depth) {
    Supplier<Expr> child = () -> random(random, depth - 1);
    int bit = random.nextInt(2);
    return switch (random.nextInt(depth == 0 ? 5 : 11)) {
      case 0 -> bit == 0 ? Constant.TRUE : Constant.FALSE;
      case 1 -> lit(bit == 0 ? null : Double.NaN);
      case 2 -> lit(new int[] {bit});
      case 3 -> lit(bit == 0 ? Set.of(0) : List.of(0));
      case 4 -> lit(new long[] {bit});
      case 5 -> lit(new Object[] {child.get()});
      case 6 -> new Struct(Map.of("k" + bit, child.get()));
      case 7 -> new Case(List.of(), bit == 0 ? Optional.empty() : Optional.of(child.get()));
      case 8 -> new Case(List.of(new When(child.get(), lit(bit))), Optional.empty());
      case 9 -> new Pairs(List.of(Map.entry(lit(bit), child.get())), List.of());
      default -> new Exists(new Values(List.of(child.get())));
    };
  }
}
