package lowerings;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Lowering;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lowerings.core.Core;
import lowerings.core.CoreTrees;

@TreeNodeClass
sealed interface Surface extends SurfaceOps {
  sealed interface Expr extends Surface {
    record Block(Stmt.Block body) implements Expr {}
  }

  sealed interface Stmt extends Surface {
    record Block(List<Stmt> statements) implements Stmt {}
  }

  record Num(int value, Meta meta) implements Expr {}

  record Sub(Expr left, Expr right) implements Expr {}

  record Neg(Expr operand, Meta meta) implements Expr {}

  record Match(List<Arm> arms, Optional<Expr> otherwise, Map<String, Expr[]> named) implements Stmt {}

  record Arm(String name, Expr body) {}

  enum Unit implements Expr {
    UNIT
  }
}

@Lowering(from = Surface.class, to = Core.class)
class Desugar extends DesugarBase {
  @Override
  public Core foldNeg(Surface.Neg neg, Core operand) {
    return new Core.Sub((Core.Expr) operand, new Core.Num(0, Meta.NONE), Meta.current());
  }
}

@TreeNodeClass
sealed interface Rose<T> {
  record Tip<T>(T value) implements Rose<T> {}

  record Fork<T>(List<Rose<T>> parts) implements Rose<T> {}
}

@TreeNodeClass
sealed interface Binary<E> {
  record Tip<E>(E value) implements Binary<E> {}

  record Two<E>(Binary<E> left, Binary<E> right) implements Binary<E> {}
}

@Lowering(from = Rose.class, to = Binary.class)
class Balance<T> extends BalanceBase<T> {
  @Override
  public Binary<T> foldFork(Rose.Fork<T> fork, List<Binary<T>> parts) {
    return parts.stream().reduce(Binary.Two::new).orElseThrow();
  }
}

public class Check {
  private static final Meta HERE = Meta.of(Origin.at(3, 4));
  private static final Surface.Expr ONE = new Surface.Num(1, HERE);

  public static void run() {
    copiesEveryShape();
    namesTheSlotOfAResultThatDoesNotFit();

    Binary<String> pair = new Balance<String>().fold(new Rose.Fork<>(List.of(new Rose.Tip<>("a"), new Rose.Tip<>("b"))));
    assertThat(pair).isEqualTo(new Binary.Two<>(new Binary.Tip<>("a"), new Binary.Tip<>("b")));
  }

  private static void copiesEveryShape() {
    Surface.Expr sum = new Surface.Sub(new Surface.Neg(ONE, HERE), Surface.Unit.UNIT);
    Surface.Stmt match =
        new Surface.Match(
            List.of(new Surface.Arm("a", sum), new Surface.Arm("b", null)),
            Optional.of(ONE),
            Map.of("k", new Surface.Expr[] {ONE}));
    Core.Expr one = new Core.Num(1, Meta.NONE);
    Core.Expr lowered = new Core.Sub(Core.Unit.UNIT, new Core.Sub(one, new Core.Num(0, Meta.NONE), Meta.NONE), Meta.NONE);
    Core.Stmt twin =
        new Core.Match(
            List.of(new Core.Arm("a", lowered), new Core.Arm("b", null)),
            Optional.of(one),
            Map.of("k", new Core.Expr[] {one}));
    for (int depth = 0; depth < 40; depth++) {
      assertThat(CoreTrees.of(new Desugar().fold(match)).structurallyEquals(twin)).isTrue();
      match = new Surface.Stmt.Block(List.of(new Surface.Stmt.Block(List.of(match))));
      twin = new Core.Stmt.Block(List.of(new Core.Stmt.Block(List.of(twin))));
    }
    Core.Sub neg = (Core.Sub) new Desugar().fold(new Surface.Neg(ONE, HERE));
    assertThat(neg.meta().origin()).isEqualTo(HERE.origin());
    assertThat(((Core.Num) neg.right()).where()).isSameInstanceAs(HERE);
  }

  private static String refusal(Desugar lowering, Surface tree) {
    try {
      return "accepted: " + lowering.fold(tree);
    } catch (TreeException refused) {
      return refused.getMessage();
    }
  }

  private static void namesTheSlotOfAResultThatDoesNotFit() {
    Desugar wrong =
        new Desugar() {
          @Override
          public Core foldNum(Surface.Num num) {
            return num.value() == 0 ? null : new Core.Stmt.Block(List.of());
          }
        };
    Surface match = new Surface.Match(List.of(new Surface.Arm("a", ONE)), Optional.empty(), Map.of());
    assertThat(refusal(wrong, match))
        .isEqualTo("Cannot set Match.arms[0].body: expected Core.Expr, but got Core.Stmt.Block");
    Surface.Expr zero = new Surface.Num(0, HERE);
    assertThat(refusal(wrong, new Surface.Sub(zero, zero)))
        .isEqualTo("Cannot set Sub.right: expected Core.Expr, but got null");
  }
}
