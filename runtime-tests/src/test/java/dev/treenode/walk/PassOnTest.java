package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.call;

import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A hook passes a context on to the later children of its node's parent. */
class PassOnTest {
  @Test
  void aDeclarationIsSeenByTheSiblingsAfterIt() {
    Term block = call("block", X, call("block", new Let("x", Y, Y), new Neg(X)), X);
    List<String> free = new ArrayList<>();
    Walk.of(block, Set.<String>of())
        .onExit(Let.class, (let, step) -> step.passOn(Set.of(let.name())))
        .onEnter(
            Var.class,
            (var, step) -> {
              if (var.equals(X) && !step.context().contains("x")) {
                free.add(step.cursor().path());
              }
            })
        .run();
    assertThat(free).containsExactly("args[0]", "args[2]").inOrder();
  }

  @Property(tries = 400, seed = "26")
  void sparseAndFullWalksGiveTheContextsOfPlainRecursion(@ForAll long seed) {
    Term tree = Terms.random(seed);
    boolean passesDown = seed % 2 == 0;
    List<String> expected = new ArrayList<>();
    recurse(tree, 0, passesDown, expected);

    List<String> log = new ArrayList<>();
    Walk<Term, Integer> walk =
        Walk.of(tree, 0)
            .onEnter(Var.class, (var, step) -> log.add(var.name() + step.context()))
            .onEnter(Num.class, (num, step) -> step.passOn(step.context() + 1))
            .onExit(Let.class, (let, step) -> step.passOn(step.context() + 100));
    if (passesDown) {
      walk =
          walk.onEnter(
              Add.class,
              (add, step) -> step.passDown(TermSlots.ADD_RIGHT, step.context() + 10_000));
    }
    walk.run();
    assertThat(log).isEqualTo(expected);
    log.clear();
    walk.fold((node, results, step) -> 0);
    assertThat(log).isEqualTo(expected);
  }

  private static void recurse(Term node, int context, boolean passesDown, List<String> log) {
    if (node instanceof Var var) {
      log.add(var.name() + context);
    }
    Integer passedOn = null;
    List<Term> children = node.children();
    for (int i = 0; i < children.size(); i++) {
      int own =
          passedOn != null
              ? passedOn
              : passesDown && node instanceof Add && i == 1 ? context + 10_000 : context;
      recurse(children.get(i), own, passesDown, log);
      if (children.get(i) instanceof Num || children.get(i) instanceof Let) {
        passedOn = own + (children.get(i) instanceof Num ? 1 : 100);
      }
    }
  }

  @Test
  void aSharedNodePassesOnAgainWithoutBeingVisitedAgain() {
    Term shared = new Num(5);
    List<Integer> seen = new ArrayList<>();
    Walk.of(new Add(new Add(shared, X), new Add(shared, Y)), 0)
        .visitOnce()
        .onEnter(Num.class, (num, step) -> step.passOn(num.value()))
        .onEnter(Var.class, (var, step) -> seen.add(step.context()))
        .run();
    assertThat(seen).containsExactly(5, 5);
  }

  @Test
  void aFoldPassesEachResultOnThroughManyStatements() {
    Term block = new Call("block", Collections.nCopies(200_000, X));
    Walk.Folder<Term, Integer, Integer> counting =
        (node, results, step) -> {
          step.passOn(step.context() + 1);
          return node instanceof Call ? results.last() : step.context();
        };
    assertThat(Walk.of(block, 0).<Integer>fold(counting)).isEqualTo(199_999);

    int viaBefore =
        Walk.of(block, 0)
            .<Integer>folding(
                (node, results, step) -> node instanceof Call ? results.last() : step.context())
            .before(TermSlots.CALL_ARGS, (call, next) -> next.passOn(next.context() + 1))
            .fold();
    assertThat(viaBefore).isEqualTo(200_000);
  }
}
