package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.match;
import static dev.treenode.walk.Terms.nestedQuery;
import static dev.treenode.walk.Terms.num;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import dev.treenode.TreeNodeClass;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Bag;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.In;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Match;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TypedHooksTest {
  private static final Walk<Term, List<String>> LINT =
      Walk.<Term, List<String>>define()
          .onEnter(
              Neg.class, (neg, step) -> step.context().add("negation at " + step.cursor().path()))
          .onEnter(Var.class, (var, step) -> step.context().add("use of " + var.name()));

  @Test
  void aWalkIsDefinedOnceAndRunOnManyTrees() {
    List<String> findings = new ArrayList<>();
    for (Term tree : List.of(X, new Add(num(1), new Neg(Y)))) {
      LINT.on(tree, findings).run();
    }
    assertThat(findings).containsExactly("use of x", "negation at right", "use of y").inOrder();
    assertThat(assertThrows(IllegalStateException.class, LINT::run))
        .hasMessageThat()
        .contains("on(root)");
  }

  @Test
  void oneWalkServesViewsWithinAndAcrossFamilies() {
    Walk<Object, List<Object>> numbers =
        Walk.<Object, List<Object>>define()
            .onEnter(Num.class, (num, step) -> step.context().add(num.value()));
    List<Object> found = new ArrayList<>();
    numbers.on(nestedQuery().acrossFamilies(), found).run();
    numbers.on(num(3).acrossFamilies(), found).run();
    assertThat(found).containsExactly(1, 2, 3).inOrder();
  }

  @TreeNodeClass
  sealed interface Code {
    sealed interface Value extends Code {}

    record Pair(Value left, Value right) implements Value {}

    record One() implements Value {}

    record Print(Value value) implements Code {}
  }

  @Test
  void slotsThatNoHookCanNeedAreSkipped() {
    Code.Value endless = new Code.One();
    for (int i = 0; i < 60; i++) {
      endless = new Code.Pair(endless, endless);
    }
    List<Integer> depths = new ArrayList<>();
    Walk.of(TypedHooksTestCodeTrees.of(new Code.Print(endless)))
        .onExit(Code.Print.class, (print, step) -> depths.add(step.cursor().depth()))
        .run();
    assertThat(depths).containsExactly(0);
  }

  /** A walk that folds enters every node, so it is the reference for one that enters few. */
  @Property(tries = 500, seed = "15")
  void enteringFewNodesGivesWhatEnteringAllGives(@ForAll long seed) {
    Term tree = Terms.random(seed);
    List<String> expected = new ArrayList<>();
    List<String> actual = new ArrayList<>();
    Term reference =
        scripted(seed, expected).on(tree, 0).foldAndRewrite((node, results, step) -> 0).tree();
    assertThat(scripted(seed, actual).on(tree, 0).run().structurallyEquals(reference)).isTrue();
    assertThat(actual).isEqualTo(expected);
  }

  private static Walk<Term, Integer> scripted(long seed, List<String> log) {
    Random random = new Random(seed);
    List<Class<? extends Term>> types =
        List.of(
            Num.class,
            Var.class,
            Add.class,
            Let.class,
            Call.class,
            Match.class,
            Neg.class,
            Bag.class);
    Walk<Term, Integer> walk = Walk.define();
    for (int hooks = 1 + random.nextInt(4); hooks > 0; hooks--) {
      Class<? extends Term> type = types.get(random.nextInt(types.size()));
      boolean enters = random.nextInt(3) > 0;
      BiConsumer<Term, Step<Term, Integer>> hook =
          (node, step) -> {
            log.add(node.nodeName() + step.context());
            if (random.nextInt(3) == 0) {
              Cursor<Term> at = step.cursor();
              log.add(at.path() + at.ancestors().map(each -> each.node().nodeName()).toList());
              assertThat(!enters || at.node() == node).isTrue();
            }
            switch (random.nextInt(enters ? 12 : 2)) {
              case 1 -> {
                if (!enters || seed % 2 == 0) {
                  step.replace(enters ? new In(new Query.Table("t"), X) : num(9));
                }
              }
              case 2 -> step.skipChildren();
              case 3 -> step.passDown(step.context() + 1);
              case 4, 5, 6 -> {
                // A later hook that replaced the node would leave it without these slots.
                if (seed % 2 == 0) {
                  return;
                } else if (node instanceof Call) {
                  step.passDownByIndex(
                      TermSlots.CALL_ARGS, i -> log.add("child " + i) ? step.context() + i : 0);
                } else if (node instanceof Add) {
                  step.passDown(TermSlots.ADD_RIGHT, step.context() + 10);
                }
              }
              default -> {}
            }
          };
      walk = enters ? walk.onEnter(type, hook) : walk.onExit(type, hook);
    }
    return walk;
  }

  @Test
  void aReplacementGetsTheEnterHookThatItsExitHookIsPairedWith() {
    List<String> log = new ArrayList<>();
    Walk.of(new Neg(X))
        .onEnter(Call.class, (call, step) -> log.add("push"))
        .onEnter(Var.class, (var, step) -> step.replace(call("f")))
        .onExit(Call.class, (call, step) -> log.add("pop"))
        .run();
    assertThat(log).containsExactly("push", "pop").inOrder();
  }

  @Test
  void aSlotOfAnotherRecordIsRefused() {
    Walk<Term, Integer> walk =
        Walk.of(new Neg(X), 0)
            .onEnter(Neg.class, (neg, step) -> step.passDown(TermSlots.LET_BODY, 1));
    assertThat(assertThrows(TreeException.class, walk::run))
        .hasMessageThat()
        .isEqualTo("Term.Let.body is not a slot of Neg");
  }

  @Test
  void aCursorKnowsItsSlot() {
    List<Cursor<Term>> bodies = Cursor.of(match()).children(TermSlots.MATCH_ARMS_BODY);
    assertThat(bodies.stream().map(Cursor::node).toList())
        .containsExactly(num(2), num(3))
        .inOrder();
    assertThat(bodies.get(0).isIn(TermSlots.MATCH_ARMS)).isTrue();
    assertThat(bodies.get(0).isIn(TermSlots.MATCH_ARMS_GUARD)).isFalse();
    assertThat(bodies.get(0).isIn(TermSlots.LET_BODY)).isFalse();
  }
}
