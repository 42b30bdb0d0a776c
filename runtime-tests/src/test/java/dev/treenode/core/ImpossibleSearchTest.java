package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.AllFamiliesView;
import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import dev.treenode.TreeView;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Walk;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A search or rewrite for a class that cannot occur throws, with advice that works. */
class ImpossibleSearchTest {
  record When(Term test, Term then) {}

  @TreeNodeClass
  sealed interface Term {
    record Lit(int value) implements Term {}

    record Case(List<When> arms) implements Term {}
  }

  @TreeNodeClass
  sealed interface Query {
    record Filter(Term condition) implements Query {}
  }

  @TreeNodeClass
  sealed interface Lowered {
    record Lit(int value) implements Lowered {}
  }

  interface Open extends TreeNode<Open> {}

  @TreeNodeClass
  record Guarded(When guard) implements Open, ImpossibleSearchTestGuardedOps {}

  private static final Term LIT = new Term.Lit(1);
  private static final TreeView<Query> QUERY =
      ImpossibleSearchTestQueryTrees.of(new Query.Filter(LIT));

  private static List<String> refusalsOf(Class<?> type) {
    AllFamiliesView<Query> all = QUERY.acrossFamilies();
    return Stream.<Runnable>of(
            () -> QUERY.collect(type),
            () -> all.collect(type),
            () -> all.collectFirst(type),
            () -> QUERY.innerChildren(type),
            () -> QUERY.mapInnerChildren(type, node -> node),
            () -> QUERY.transformAllUp(type, node -> node),
            () -> QUERY.transformAllDown(type, node -> node),
            () -> all.multiTransformDown(type, List::of),
            () -> Walk.of(all).onEnter(type, (node, step) -> {}).run(),
            () -> Walk.of(all).onExit(type, (node, step) -> {}).fold((node, results, step) -> 0),
            () -> Cursor.of(all).follow("condition").enclosing(type))
        .map(search -> assertThrows(TreeException.class, search::run).getMessage())
        .toList();
  }

  @Test
  void forAHelperItNamesTheNodeThatHoldsIt() {
    for (String message : refusalsOf(When.class)) {
      assertThat(message)
          .contains("use the node that holds it, such as " + Term.Case.class.getName());
    }
    assertThat(QUERY.collectAll(Term.Case.class)).isEmpty();
  }

  @Test
  void forAnotherFamilysTwinItNamesTheOneWithinReach() {
    for (String message : refusalsOf(Lowered.Lit.class)) {
      assertThat(message).endsWith("Did you mean " + Term.Lit.class.getName() + "?");
    }
  }

  @Test
  void itAdvisesCrossingFamiliesOnlyWhereThatFindsTheClass() {
    assertThat(assertThrows(TreeException.class, () -> QUERY.collect(Term.Lit.class)))
        .hasMessageThat()
        .endsWith("call this on acrossFamilies().");
    assertThat(String.join("", refusalsOf(String.class))).doesNotContain("acrossFamilies");
  }

  @Test
  void aScannerOfAFamilyOutOfReachIsRefused() {
    assertThrows(
        TreeException.class,
        () -> new ImpossibleSearchTestLoweredScanner() {}.scan(QUERY.acrossFamilies()));
  }

  @Test
  void anOpenFamilyRefusesAHelperOnceARecordShowsIt() {
    Open tree = new Guarded(new When(LIT, LIT));
    assertThat(assertThrows(TreeException.class, () -> tree.collectAll(When.class)))
        .hasMessageThat()
        .contains("use the node that holds it");
    assertThat(tree.collectAll(Term.Lit.class)).hasSize(2);
  }
}
