package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.CurrentOrigin;
import dev.treenode.Lowering;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.TreeNodeClass;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Bag;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.In;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Located;
import dev.treenode.walk.Term.Match;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FolderTest {
  @TreeNodeClass
  sealed interface Expr {
    record Lit(int value) implements Expr {}

    record Plus(Expr left, Expr right) implements Expr {}

    record Apply(String name, List<Expr> args) implements Expr {}
  }

  @TreeNodeClass
  sealed interface Flat {
    record Lit(int value) implements Flat {}

    record Apply(String name, List<Flat> args) implements Flat {}
  }

  @Lowering(from = Expr.class, to = Flat.class)
  static class Flatten extends FolderTestFlattenBase {
    @Override
    public Flat foldPlus(Expr.Plus plus, Flat left, Flat right) {
      return new Flat.Apply("+", List.of(left, right));
    }
  }

  static class Size implements FolderTestExprFolder<Integer> {
    @Override
    public Integer foldLit(Expr.Lit lit) {
      return 1;
    }

    @Override
    public Integer foldPlus(Expr.Plus plus, Integer left, Integer right) {
      return 1 + left + right;
    }

    @Override
    public Integer foldApply(Expr.Apply apply, List<Integer> args) {
      return 1 + args.stream().mapToInt(size -> size).sum();
    }
  }

  /** Lists the results of each node's children in order, whatever holds them. */
  static class Text implements TermFolder<String> {
    String text(Term node, Object... parts) {
      List<String> results = new ArrayList<>();
      flatten(Arrays.asList(parts), results);
      return node.nodeName() + CurrentOrigin.get() + results;
    }

    private static void flatten(Object part, List<String> results) {
      if (part instanceof List<?> list) {
        list.forEach(each -> flatten(each, results));
      } else if (part instanceof ArmResults<?> arm) {
        flatten(Arrays.asList(arm.guard(), arm.body()), results);
      } else if (part != null) {
        results.add((String) part);
      }
    }

    @Override
    public String foldNum(Num node) {
      return text(node);
    }

    @Override
    public String foldVar(Var node) {
      return text(node);
    }

    @Override
    public String foldNeg(Neg node, String operand) {
      return text(node, operand);
    }

    @Override
    public String foldAdd(Add node, String left, String right) {
      return text(node, left, right);
    }

    @Override
    public String foldMul(Term.Mul node, String left, String right) {
      return text(node, left, right);
    }

    @Override
    public String foldCall(Call node, List<String> args) {
      return text(node, args);
    }

    @Override
    public String foldSum(Term.Sum node, List<String> terms) {
      return text(node, terms);
    }

    @Override
    public String foldLet(Let node, String init, String body) {
      return text(node, init, body);
    }

    @Override
    public String foldIn(In node, String value) {
      return text(node, value);
    }

    @Override
    public String foldLocated(Located node, String operand) {
      return text(node, operand);
    }

    @Override
    public String foldMatch(
        Match node, String subject, List<ArmResults<String>> arms, Optional<String> otherwise) {
      return text(node, subject, arms, otherwise.orElse(null));
    }

    @Override
    public String foldBag(
        Bag node,
        List<String> items,
        Map<String, String> named,
        List<List<String>> rows,
        Map.Entry<String, String> pair) {
      return text(node, items, List.copyOf(named.values()), rows, pair.getKey(), pair.getValue());
    }
  }

  private static String recursively(Term node) {
    return node.nodeName()
        + node.meta().origin()
        + node.children().stream().map(FolderTest::recursively).toList();
  }

  @Property(tries = 200, seed = "15")
  void everyKindOfFoldGivesWhatRecursionGivesUnderEachNodesOrigin(@ForAll long seed) {
    Random random = new Random(seed);
    Term tree =
        Terms.random(seed)
            .transformUp(
                Add.class, add -> new Located(add, Meta.of(Origin.at(random.nextInt(99), 0))));
    String expected = recursively(tree);
    assertThat(new Text().fold(tree)).isEqualTo(expected);
    assertThat(tree.fold(new Text()::combine)).isEqualTo(expected);
    assertThat(tree.<String>fold((node, parts) -> node.nodeName() + CurrentOrigin.get() + parts))
        .isEqualTo(expected);
    assertThat(
            Walk.of(tree)
                .<String>fold((node, results, step) -> new Text().combine(node, results.all())))
        .isEqualTo(expected);
  }

  @Test
  void aFolderAndALoweringTakeAMillionLevelsOnASmallStack() throws Exception {
    Expr one = new Expr.Lit(1);
    Expr tree = one;
    for (int i = 0; i < 500_000; i++) {
      tree = new Expr.Apply("f", List.of(new Expr.Plus(tree, one)));
    }
    Expr deep = tree;
    assertThat(onSmallStack(() -> new Size().fold(deep))).isEqualTo(1_500_001);
    assertThat(onSmallStack(() -> FolderTestFlatTrees.of(new Flatten().fold(deep)).treeSize()))
        .isEqualTo(1_500_001);
  }

  @Test
  void oneLevelNeedsAResultForEachChild() {
    assertThat(
            assertThrows(
                TreeException.class, () -> new Text().combine(new Add(X, Y), List.of("x"))))
        .hasMessageThat()
        .isEqualTo("Add has 2 children, but got 1");
  }
}
