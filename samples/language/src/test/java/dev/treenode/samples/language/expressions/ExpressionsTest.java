package dev.treenode.samples.language.expressions;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.samples.language.expressions.Surface.And;
import dev.treenode.samples.language.expressions.Surface.Binary;
import dev.treenode.samples.language.expressions.Surface.Bool;
import dev.treenode.samples.language.expressions.Surface.If;
import dev.treenode.samples.language.expressions.Surface.Let;
import dev.treenode.samples.language.expressions.Surface.Neg;
import dev.treenode.samples.language.expressions.Surface.Num;
import dev.treenode.samples.language.expressions.Surface.Var;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExpressionsTest {
  private static final Meta LINE_7 = Meta.of(Origin.at(7, 2));
  private static final Surface X = new Var("x", Meta.NONE);
  private static final Surface ONE = new Num(1);
  private static final Surface FAILS = new Binary(Op.DIVIDE, ONE, new Num(0), LINE_7);

  private static long run(Surface program) {
    Core core = new Desugar().fold(program);
    assertThat(TypedTrees.of(Inference.infer(core)).treeSize())
        .isEqualTo(CoreTrees.of(core).treeSize());
    return Evaluation.valueOf(core);
  }

  private static Surface less(Surface left, Surface right) {
    return new Binary(Op.LESS, left, right, Meta.NONE);
  }

  @Test
  void onlyTheBranchThatIsTakenIsEvaluated() {
    assertThat(run(new If(new Bool(true), ONE, FAILS, Meta.NONE))).isEqualTo(1);
    assertThat(run(new If(new Bool(false), FAILS, new Neg(ONE, Meta.NONE), Meta.NONE)))
        .isEqualTo(-1);
    assertThat(run(new And(List.of(less(ONE, ONE), less(FAILS, ONE)), Meta.NONE))).isEqualTo(0);
    var failure =
        assertThrows(
            ExpressionException.class, () -> run(new If(new Bool(true), FAILS, ONE, Meta.NONE)));
    assertThat(failure).hasMessageThat().isEqualTo(LINE_7.origin() + ": division by zero");
  }

  @Test
  void aNameHasTheTypeOfItsValueInTheBodyAlone() {
    Core shadowed = new Desugar().fold(new Let("x", ONE, new Let("x", less(X, ONE), X)));
    Typed one = new Typed.Num(1, Type.INT);
    Typed test =
        new Typed.Binary(
            Op.LESS, new Typed.Var("x", Type.INT, Meta.NONE), one, Type.BOOL, Meta.NONE);
    Typed inner = new Typed.Let("x", test, new Typed.Var("x", Type.BOOL, Meta.NONE), Type.BOOL);
    assertThat(Inference.infer(shadowed)).isEqualTo(new Typed.Let("x", one, inner, Type.BOOL));
    assertThat(assertThrows(ExpressionException.class, () -> run(new Let("x", X, X))))
        .hasMessageThat()
        .endsWith("x is not declared");
  }

  @Test
  void anErrorInLoweredCodeHasThePlaceOfItsSource() {
    var failure = assertThrows(ExpressionException.class, () -> run(new And(List.of(ONE), LINE_7)));
    assertThat(failure)
        .hasMessageThat()
        .isEqualTo(LINE_7.origin() + ": expected BOOL, but found INT");
  }

  @Test
  void noPassOverflowsTheStack() {
    Surface program = X;
    for (int i = 0; i < 100_000; i++) {
      program = new Let("x", new Binary(Op.PLUS, X, ONE, Meta.NONE), program);
    }
    assertThat(run(new Let("x", new Num(0), program))).isEqualTo(100_000);
  }
}
