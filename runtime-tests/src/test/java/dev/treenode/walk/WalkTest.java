package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.num;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.CurrentOrigin;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.In;
import dev.treenode.walk.Term.Located;
import dev.treenode.walk.Term.Match;
import dev.treenode.walk.Term.Mul;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Sum;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class WalkTest {
  @Test
  void aWalkThatChangesNothingReturnsTheRoot() {
    Term tree = Terms.match();
    assertThat(Walk.of(tree).onEnter((n, step) -> step.replace(n)).run()).isSameInstanceAs(tree);
    assertThat(Walk.of(tree).onExit((n, step) -> step.splice(List.of(n))).run()).isEqualTo(tree);
  }

  @Test
  void aMatchCanBeWrappedWithoutBeingMetAgain() {
    Term tree = new Add(X, num(1));
    Term wrapped =
        Walk.of(tree)
            .onEnter(
                Var.class,
                (var, step) -> {
                  step.replace(new Neg(var));
                  step.skipChildren();
                })
            .run();
    assertThat(wrapped).isEqualTo(new Add(new Neg(X), num(1)));
  }

  @Test
  void eachHookSeesWhatTheOneBeforeLeft() {
    Term result =
        Walk.of(X)
            .onEnter(Var.class, (var, step) -> step.replace(new Neg(num(1))))
            .onEnter(Neg.class, (neg, step) -> step.replace(new Add(neg.operand(), num(2))))
            .onExit(Num.class, (num, step) -> step.replace(num(10 * num.value())))
            .onExit(Num.class, (num, step) -> step.replace(num(num.value() + 1)))
            .run();
    assertThat(result).isEqualTo(new Add(num(11), num(21)));
  }

  @Test
  void aWalkCanBeExtendedAndRunAgainWithoutChanging() {
    Walk<Term, Void> base = Walk.of(new Neg(X));
    Walk<Term, Void> renaming = base.onExit(Var.class, (var, step) -> step.replace(Y));
    assertThat(renaming.run()).isEqualTo(new Neg(Y));
    assertThat(renaming.run()).isEqualTo(new Neg(Y));
    assertThat(base.run()).isEqualTo(new Neg(X));
  }

  @Test
  void deletesAndSplicesInLists() {
    Term tree = call("f", num(0), call("all", X, Y), num(1));
    Term flat =
        Walk.of(tree)
            .onExit(Num.class, (num, step) -> step.delete())
            .onExit(
                Call.class,
                (call, step) -> {
                  if (call.name().equals("all")) {
                    step.splice(call.args());
                  }
                })
            .run();
    assertThat(flat).isEqualTo(call("f", X, Y));
  }

  @Test
  void deletingEmptiesAnOptional() {
    Term tree = new Match(X, List.of(), Optional.of(num(1)));
    Match result = Walk.of(tree).onExit(Num.class, (num, step) -> step.delete()).run(Match.class);
    assertThat(result.otherwise()).isEmpty();
  }

  @Test
  void aSpliceEndsTheHooksOfItsNode() {
    List<Term> seen = new ArrayList<>();
    Walk.of(call("f", X))
        .onExit(Var.class, (var, step) -> step.splice(List.of(Y, Y)))
        .onExit((node, step) -> seen.add(node))
        .run();
    assertThat(seen).containsExactly(call("f", Y, Y));
  }

  @Test
  void aParentIsBuiltOnceWithAllItsChangesEvenAfterAStop() {
    // Built with only the first change, Mul would swap its operands.
    Term result =
        Walk.of(new Mul(X, Y))
            .onEnter(Var.class, (var, step) -> step.replace(var.equals(X) ? num(1) : new Neg(var)))
            .onEnter(Neg.class, (neg, step) -> step.stop())
            .run();
    assertThat(result).isEqualTo(new Mul(num(1), new Neg(Y)));
  }

  @Test
  void aChangeThatDoesNotFitNamesItsSlot() {
    assertThat(refusal(new Add(X, num(1)), Step::delete))
        .contains("Add.right: the child is required");
    assertThat(refusal(Terms.match(), Step::delete)).contains("Match.arms[0].guard");
    assertThat(refusal(new Neg(num(1)), step -> step.splice(List.of(X, Y))))
        .contains("Neg.operand: the slot holds one node, not 2");
    assertThat(refusal(new Sum(List.of(num(1))), step -> step.replace(X)))
        .contains("Sum.terms[0]: expected Term.Num, but got Term.Var");
    assertThat(refusal(new Sum(List.of(num(1))), step -> step.splice(List.of(num(2), X))))
        .contains("Sum.terms[0]: expected Term.Num, but got Term.Var");
    assertThat(refusal(call("f", X, num(1)), step -> step.replace(null)))
        .isEqualTo("Cannot set Call.args[1] (Num at args[1]): expected a node, but got null");
    assertThat(refusal(call("f", num(1)), step -> step.splice(Arrays.asList(X, null))))
        .contains("Call.args[0]");
    assertThat(refusal(num(1), Step::delete)).contains("a tree has one root, not 0");
  }

  private static String refusal(Term tree, Consumer<Step<Term, Void>> edit) {
    Walk<Term, Void> walk = Walk.of(tree).onExit(Num.class, (num, step) -> edit.accept(step));
    return assertThrows(TreeException.class, walk::run).getMessage();
  }

  @Test
  void aRootOfTheWrongSortIsRefused() {
    Walk<Term, Void> walk = Walk.of(X).onExit((node, step) -> step.replace(num(1)));
    assertThat(assertThrows(TreeException.class, () -> walk.run(Var.class)))
        .hasMessageThat()
        .contains("Cannot replace the root");
  }

  @Test
  void aVerbInTheWrongPlaceIsRefused() {
    assertMisuse(Walk.of(X).onExit((n, step) -> step.skipChildren())::run, "enter hook");
    assertMisuse(Walk.of(X, 0).onExit((n, step) -> step.passDown(1))::run, "enter hook");
    assertMisuse(Walk.of(X).onEnter((n, step) -> step.delete())::run, "exit hook");
    assertMisuse(
        () -> Walk.of(X).onEnter((n, step) -> step.stop()).fold((n, results, step) -> 0),
        "A fold cannot stop");
    List<Step<Term, Void>> kept = new ArrayList<>();
    Walk.of(X).onEnter((n, step) -> kept.add(step)).run();
    assertMisuse(() -> kept.get(0).replace(Y), "inside a hook");
    assertMisuse(kept.get(0)::cursor, "inside a hook");
  }

  private static void assertMisuse(Runnable misuse, String message) {
    assertThat(assertThrows(IllegalStateException.class, misuse::run))
        .hasMessageThat()
        .contains(message);
  }

  @Test
  void aHookSeesTheOriginOfItsNode() {
    Term tree = at(1, at(2, X));
    List<Origin> seen = new ArrayList<>();
    Walk.of(tree)
        .onEnter(Var.class, (var, step) -> step.replace(at(3, num(0))))
        .onEnter(Located.class, (n, step) -> seen.add(CurrentOrigin.get()))
        .onExit(Located.class, (n, step) -> seen.add(CurrentOrigin.get()))
        .fold((n, results, step) -> n instanceof Located && seen.add(CurrentOrigin.get()));
    assertThat(seen.stream().map(origin -> origin.line().getAsInt()))
        .containsExactly(1, 2, 3, 3, 3, 2, 2, 1, 1)
        .inOrder();
    assertThat(CurrentOrigin.get()).isEqualTo(Origin.NONE);
  }

  private static Term at(int line, Term operand) {
    return new Located(operand, Meta.of(Origin.NONE.withPosition(line, 0)));
  }

  @Test
  void crossesFamiliesOnlyOnRequest() {
    Query query = Terms.nestedQuery();
    List<String> tables = new ArrayList<>();
    Walk.of(query).onEnter(Query.Table.class, (table, step) -> tables.add(table.name())).run();
    assertThat(tables).containsExactly("t");

    List<Integer> outer = new ArrayList<>();
    Walk.acrossFamilies(query)
        .onEnter(In.class, (subquery, step) -> step.skipChildren())
        .onEnter(Num.class, (num, step) -> outer.add(num.value()))
        .run();
    assertThat(outer).containsExactly(1);
  }

  @Test
  void deletesInAnotherFamily() {
    Query result =
        Walk.acrossFamilies(Terms.nestedQuery())
            .onExit(Num.class, (num, step) -> step.delete())
            .run(Query.class);
    Query inner = new Query.Filter(List.of(), new Query.Table("u"));
    assertThat(result).isEqualTo(new Query.Filter(List.of(new In(inner, Y)), new Query.Table("t")));
  }
}
