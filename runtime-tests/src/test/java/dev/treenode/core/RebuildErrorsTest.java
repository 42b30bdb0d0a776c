package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import dev.treenode.core.Expr.Add;
import dev.treenode.core.Expr.Call;
import dev.treenode.core.Expr.Lit;
import dev.treenode.core.Expr.Var;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class RebuildErrorsTest {
  private static final Expr ONE = new Lit(1);
  private static final Var X = new Var("x");

  private static void assertFails(String message, Executable action) {
    assertThat(assertThrows(TreeException.class, action)).hasMessageThat().isEqualTo(message);
  }

  /** Replaces {@link #X} in every direction and at every depth. */
  private static void assertReplacingFails(Expr holder, Expr replacement, String message) {
    for (int depth : Trees.DEPTHS_AROUND_THE_HAND_OVER) {
      Expr tree = Trees.chain(depth, holder);
      UnaryOperator<Expr> rule = node -> X.equals(node) ? replacement : node;
      assertFails(message, () -> tree.transformUp(rule));
      assertFails(message, () -> tree.transformDown(rule));
      assertFails(message, () -> holder.mapChildren(rule));
      assertFails(
          message, () -> holder.withNewChildren(holder.children().stream().map(rule).toList()));
      assertFails(
          message,
          () ->
              new ExprRewriter() {
                @Override
                protected Expr enterVar(Var node) {
                  return rule.apply(node);
                }
              }.rewrite(tree));
    }
  }

  @Test
  void aReplacementThatDoesNotFitNamesItsSlot() {
    assertReplacingFails(
        new Expr.Let(X, ONE, Optional.empty()),
        ONE,
        "Cannot set Let.name (child 0): expected Expr.Var, but got Expr.Lit");
    assertReplacingFails(
        new Expr.Lambda(List.of(new Var("w"), X), ONE),
        ONE,
        "Cannot set Lambda.parameters[1]: expected Expr.Var, but got Expr.Lit");
  }

  @Test
  void aNullFromARuleNamesItsSlot() {
    assertReplacingFails(
        new Add(ONE, X), null, "Cannot set Add.right (child 1): expected Expr, but got null");
    assertReplacingFails(
        new Call("f", List.of(ONE, X)),
        null,
        "Cannot set Call.args[1]: expected Expr, but got null");
    assertReplacingFails(
        new Expr.Let(new Var("w"), ONE, Optional.of(X)),
        null,
        "Cannot set Let.body: expected Expr, but got null");
    assertReplacingFails(
        new Expr.Struct(Map.of("k", X)),
        null,
        "Cannot set Struct.fields[k]: expected Expr, but got null");
    assertReplacingFails(
        new Expr.Case(List.of(new Expr.When(ONE, "w", X)), ONE),
        null,
        "Cannot set Case.whens[0].then: expected Expr, but got null");
    assertReplacingFails(
        new Expr.Case(List.of(new Expr.When(ONE, "w", ONE)), X),
        null,
        "Cannot set Case.otherwise (child 2): expected Expr, but got null");
    assertReplacingFails(
        new Expr.Matrix(new Expr[][] {{}, {X}}, null),
        null,
        "Cannot set Matrix.cells[1][0]: expected Expr, but got null");
    assertFails(
        "Cannot replace the root, Lit: expected a node, but got null. To decline, a rule returns its argument.",
        () -> ONE.transformUp(node -> null));
  }

  @Test
  void aWrongChildCountIsRefused() {
    assertFails(
        "Add has 2 children, but got 1", () -> new Add(ONE, ONE).withNewChildren(List.of(ONE)));
    assertFails(
        "Call has 1 child, but got 2",
        () -> new Call("f", List.of(ONE)).withNewChildren(List.of(ONE, ONE)));
    assertFails("Lit has 0 children, but got 1", () -> ONE.withNewChildren(List.of(ONE)));
  }

  @Test
  void makeCopyChecksEachArgumentDownToItsElements() {
    Expr call = new Call("f", List.of());
    assertFails("makeCopy on Call takes 2 arguments, but got 1", () -> call.makeCopy("g"));
    assertFails(
        "Cannot set Call.name (argument 0): expected String, but got Integer",
        () -> call.makeCopy(1, List.of()));
    assertFails(
        "Cannot set Call.args[1] (argument 1): expected Expr, but got String",
        () -> call.makeCopy("g", List.of(ONE, "two")));
    assertFails(
        "Cannot set Lit.value (argument 0): expected int, but got null",
        () -> ONE.makeCopy((Object) null));
    assertFails(
        "Cannot set Lit.value (argument 0): expected int, but got Long", () -> ONE.makeCopy(1L));
  }

  @Test
  void aRecordBelowAnOpenBranchWithoutItsOwnOpsIsNamed() {
    Syntax tree = new Syntax.Print(new Syntax.Forgotten());
    assertThat(assertThrows(TreeException.class, tree::treeSize))
        .hasMessageThat()
        .startsWith("dev.treenode.core.Syntax$Forgotten has no generated code");
  }
}
