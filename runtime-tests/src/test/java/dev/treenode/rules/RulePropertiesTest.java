package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;

import dev.treenode.rules.Expr.Lit;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RulePropertiesTest {
  /** The rules have state, so the engine and the reference each get their own from one seed. */
  @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
  void batchesAndSessionsMakeTheCallsOfPlainTransforms(@ForAll long seed) {
    RandomRules actual = new RandomRules(seed);
    RandomRules reference = new RandomRules(seed);
    List<Rule> rules = actual.impure(5);
    List<Rule> plain = reference.impure(5);
    var executor = executor(Batch.atMost("A", 4, rules), Batch.once("B", rules.subList(1, 4)));
    RuleSession<Expr> session = executor.newSession();
    Expr tree = actual.tree();
    for (int round = 0; round < 4; round++) {
      Expr expected =
          reference.repeated(plain.subList(1, 4), 1, reference.repeated(plain, 4, tree));
      Expr result = round == 3 ? executor.execute(tree) : session.execute(tree);
      assertThat(result).isEqualTo(expected);
      assertThat(result == tree).isEqualTo(expected == tree);
      assertThat(RandomRules.tags(result)).isEqualTo(RandomRules.tags(expected));
      assertThat(actual.calls).isEqualTo(reference.calls);
      tree = round == 0 ? result : add(actual.tree(2), round == 1 ? result : actual.tree(3));
    }
  }

  @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
  void aPromiseOfPurityChangesNeitherTheResultNorTheFirings(@ForAll long seed) {
    RandomRules random = new RandomRules(seed);
    List<Rule> shared = random.any(3);
    var executor =
        executor(
            Batch.atMost("A", 3, shared).pure(),
            Batch.fixedPoint("B", random.shrinking(seed % 8 == 0 ? 70 : 2)).withLimit(1000).pure(),
            Batch.fused("C", random.shrinking(1)),
            Batch.atMost("D", 2, shared).pure());
    RuleSession<Expr> session = executor.newSession();
    Expr tree = random.tree();
    // A new tree, the same again, the last result, and an edit of that.
    for (int round = 0; round < 4; round++) {
      random.firings.clear();
      Expr expected = executor.withoutPruning().execute(tree);
      List<String> expectedFirings = random.firings.stream().sorted().toList();
      random.firings.clear();
      Expr actual = session.execute(tree);
      assertThat(actual).isEqualTo(expected);
      assertThat(actual == tree).isEqualTo(expected == tree);
      assertThat(random.firings.stream().sorted().toList()).isEqualTo(expectedFirings);
      tree = round == 0 ? tree : actual;
      if (round == 2) {
        tree = tree.transformUp(Lit.class, lit -> lit.value() == 0 ? random.tree(1) : lit);
      }
    }
  }

  @Property(tries = 200, seed = "2", shrinking = ShrinkingMode.OFF)
  void fusionAgreesWithNaiveInnermostRewriting(@ForAll long seed) {
    RandomRules random = new RandomRules(seed);
    List<Rule> rules = random.shrinking(6);
    Expr tree = random.tree();
    Expr fused = executor(Batch.fused("B", rules)).execute(tree);
    assertThat(fused).isEqualTo(innermost(tree, node -> random.firstChange(rules, node)));
    assertThat(executor(Batch.once("B", rules)).execute(fused)).isEqualTo(fused);
  }

  private static Expr innermost(Expr tree, UnaryOperator<Object> step) {
    Expr node =
        tree.mapChildren(child -> innermost(child, step))
            .mapInnerChildren(Plan.class, plan -> innermost(plan, step));
    // Its constructor makes nodes of its own, which need rewriting too.
    if (node instanceof Expr.Unsigned && !node.equals(tree)) {
      return innermost(node, step);
    }
    Expr next = (Expr) step.apply(node);
    return next.equals(node) ? node : innermost(next, step);
  }

  private static Plan innermost(Plan tree, UnaryOperator<Object> step) {
    Plan node =
        tree.mapChildren(child -> innermost(child, step))
            .mapInnerChildren(Expr.class, expr -> innermost(expr, step));
    Plan next = (Plan) step.apply(node);
    return next.equals(node) ? node : innermost(next, step);
  }
}
