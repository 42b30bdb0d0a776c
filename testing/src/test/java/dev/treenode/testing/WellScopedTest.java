package dev.treenode.testing;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.scope.Scopes;
import dev.treenode.scope.Visibility;
import dev.treenode.testing.Term.Assign;
import dev.treenode.testing.Term.Block;
import dev.treenode.testing.Term.Function;
import dev.treenode.testing.Term.Lambda;
import dev.treenode.testing.Term.Local;
import dev.treenode.testing.Term.Num;
import dev.treenode.testing.Term.Var;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WellScopedTest {
  private static final Scopes<Term> SCOPES =
      Scopes.of(TermTrees.family())
          .use(Var.class, Var::name, TermTrees::withName)
          .use(Assign.class, Assign::name, TermTrees::withName)
          .binders(Lambda.class, Lambda::names, TermTrees::withNames, TermSlots.LAMBDA_BODY)
          .binder(Local.class, Local::name, TermTrees::withName, Visibility.laterSiblings());

  /** Checks a tree without the library's scopes, and returns the number of its uses. */
  private static int countUses(Term node, Set<String> outer) {
    String used = node instanceof Var v ? v.name() : node instanceof Assign a ? a.name() : null;
    assertThat(used == null || outer.contains(used)).isTrue();
    Set<String> visible = new HashSet<>(outer);
    if (node instanceof Lambda lambda) {
      assertThat(lambda.names()).containsNoDuplicates();
      visible.addAll(lambda.names());
    }
    int uses = used == null ? 0 : 1;
    List<String> locals = new ArrayList<>();
    for (Term child : TermTrees.of(node).children()) {
      uses += countUses(child, visible);
      if (child instanceof Local local) {
        locals.add(local.name());
        visible.add(local.name());
      }
    }
    assertThat(locals).containsNoDuplicates();
    return uses;
  }

  @Test
  void everyUseIsBoundAndTheTreesStayLarge() {
    RandomTrees<Term> trees =
        RandomTrees.of(TermTrees.family()).without(Function.class).wellScoped(SCOPES, new Num(0));
    int uses = 0;
    long nodes = 0;
    for (int seed = 0; seed < 200; seed++) {
      Term tree = trees.next(new Random(seed), 50);
      assertThat(trees.next(new Random(seed), 50)).isEqualTo(tree);
      uses += countUses(tree, Set.of());
      nodes += TermTrees.of(tree).treeSize();
    }
    assertThat(uses).isAtLeast(200 * 5);
    assertThat(nodes).isAtLeast(200 * 20);
  }

  @Test
  void aNameThatOneNodeDeclaresInTwoScopesIsRepaired() {
    Scopes<Term> scopes =
        SCOPES
            .binder(Function.class, Function::name, TermTrees::withName, Visibility.allSiblings())
            .binders(
                Function.class, Function::names, TermTrees::withNames, TermSlots.FUNCTION_BODY);
    Term twice = new Function("f", List.of("f", "f"), new Var("f"));
    RandomTrees<Term> trees =
        RandomTrees.of(TermTrees.family()).map(tree -> twice).wellScoped(scopes);
    assertThat(((Function) trees.next(new Random(0), 1)).names()).containsNoDuplicates();
  }

  @Test
  void withoutAStandInThatFitsATreeIsDropped() {
    RandomTrees<Block> trees = RandomTrees.of(TermTrees.family(), Block.class).wellScoped(SCOPES);
    TreeProperty.forAll(trees).withTries(50).check(tree -> countUses(tree, Set.of()));
  }

  @Test
  void aFailureIsReducedToAWellScopedTree() {
    RandomTrees<Term> trees = RandomTrees.of(TermTrees.family()).wellScoped(SCOPES, new Num(0));
    AssertionError failure =
        assertThrows(
            AssertionError.class,
            () ->
                TreeProperty.forAll(trees)
                    .holds(tree -> TermTrees.of(tree).collect(Var.class).isEmpty()));
    assertThat(failure)
        .hasMessageThat()
        .contains("new Term.Lambda(List.of(\"a\"), new Term.Var(\"a\"))");
  }
}
