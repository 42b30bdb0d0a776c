package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Fixtures.*;

import dev.treenode.TreeNode;
import dev.treenode.internal.Scope;
import dev.treenode.internal.Slots;
import dev.treenode.rules.Expr.Lit;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RulePropertiesTest {
  @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
  void pruningChangesNeitherTheResultNorTheFirings(@ForAll long seed) {
    RandomRules random = new RandomRules(seed);
    List<Rule> shared = random.any(3);
    var executor =
        executor(
            Batch.atMost("A", 3, shared),
            Batch.fixedPoint("B", random.shrinking(seed % 8 == 0 ? 70 : 2)).withLimit(1000),
            Batch.fused("C", random.shrinking(1)),
            Batch.atMost("D", 2, shared));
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
    assertThat(fused).isEqualTo(innermost(tree, rules));
    assertThat(executor(Batch.once("B", rules)).execute(fused)).isEqualTo(fused);
  }

  private static TreeNode<?> innermost(TreeNode<?> tree, List<Rule> rules) {
    TreeNode<?> node = Slots.map(tree, (child, inner, at) -> innermost(child, rules));
    if (node instanceof Expr.Unsigned && !node.equals(tree)) {
      return innermost(node, rules);
    }
    for (Rule rule : rules) {
      TreeNode<?> result;
      try (Scope scope = Scope.open(null)) {
        result = rule.type().isInstance(node) ? rule.offer(node, scope) : node;
      }
      if (result != node && !result.equals(node)) {
        return innermost(result, rules);
      }
    }
    return node;
  }
}
