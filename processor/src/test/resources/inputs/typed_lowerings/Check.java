package typed_lowerings;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Lowering;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Rebuild;
import dev.treenode.TreeException;
import dev.treenode.TreeNodeClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@TreeNodeClass
sealed interface Syntax {
  sealed interface Expr extends Syntax {}

  sealed interface Stmt extends Syntax {}

  record Num(int value, Meta meta) implements Expr {}

  record Flag(boolean value) implements Expr {}

  record Less(Expr left, Expr right) implements Expr {}

  record Match(List<Arm> arms, @Nullable Expr otherwise) implements Expr {}

  record Arm(Stmt effect, Expr value) {}

  record Tuple(Expr[] parts) implements Expr {}

  record Hole() implements Expr {}

  record Neg(Expr operand) implements Expr {}

  record Print(Expr value) implements Stmt {}

  record Block(List<Stmt> statements) implements Stmt {}

  record While(Expr test, Block body) implements Stmt {}

  record Forever(Block body) implements Stmt {}

  record Both(Stmt first, Stmt second) implements Stmt {}

  record Atomic(Both body) implements Stmt {}

  record PrintAll(Optional<Expr> first, Map<String, List<Expr>> named, List<Line> lines) implements Stmt {}

  record Line(String label, Expr value) {}

  enum Jump implements Stmt {
    BREAK
  }
}

@TreeNodeClass
sealed interface Typed {
  sealed interface Expr extends Typed {
    Type type();
  }

  sealed interface Stmt extends Typed {}

  enum Type implements Typed {
    INT,
    BOOL,
    TUPLE
  }

  record Num(int value, Type type, Meta meta) implements Expr {}

  record Flag(Type type, boolean value) implements Expr {}

  record Less(Expr left, Expr right, Type type, Meta meta) implements Expr {}

  record Match(List<Arm> arms, @Nullable Expr otherwise, Type type) implements Expr {}

  record Arm(Stmt effect, Expr value) {}

  record Tuple(Expr[] parts, Type type, int width) implements Expr {}

  record Hole(Type[] wanted) implements Expr {
    @Override
    public Type type() {
      return wanted[0];
    }
  }

  record Both(Stmt first, Stmt second, boolean firstOnly) implements Stmt {
    @Rebuild
    static Stmt of(Stmt first, Stmt second, boolean firstOnly) {
      return firstOnly ? first : new Both(first, second, false);
    }
  }

  record Atomic(Both body) implements Stmt {}

  record Minus(Expr operand, Type type) implements Expr {}

  record Print(Expr value) implements Stmt {}

  record Block(List<Stmt> statements) implements Stmt {}

  record While(Expr test, Block body) implements Stmt {}

  enum Jump implements Stmt {
    BREAK
  }
}

@Lowering(from = Syntax.class, to = Typed.class)
class Infer extends InferBase {
  @Override
  protected Typed.Type typeOfNum(Syntax.Num num) {
    return Typed.Type.INT;
  }

  @Override
  protected Typed.Type typeOfFlag(Syntax.Flag flag) {
    return Typed.Type.BOOL;
  }

  @Override
  protected Typed.Type typeOfLess(Syntax.Less less, Typed.Expr left, Typed.Expr right) {
    return Typed.Type.BOOL;
  }

  /** A flag that is compared becomes a number first. */
  @Override
  protected Typed.Expr lowerLess(Syntax.Less less, Typed.Expr left, Typed.Expr right) {
    return super.lowerLess(less, left.type() == Typed.Type.BOOL ? Check.ZERO : left, right);
  }

  @Override
  protected Typed.Type typeOfMatch(Syntax.Match match, List<Typed.Arm> arms, Typed.@Nullable Expr otherwise) {
    return arms.get(0).value().type();
  }

  @Override
  protected Typed.Type typeOfTuple(Syntax.Tuple tuple, Typed.Expr[] parts) {
    return Typed.Type.TUPLE;
  }

  @Override
  protected int widthOfTuple(Syntax.Tuple tuple, Typed.Expr[] parts) {
    return parts.length;
  }

  @Override
  protected Typed.Type[] wantedOfHole(Syntax.Hole hole) {
    return new Typed.Type[] {Typed.Type.BOOL, Typed.Type.INT};
  }

  @Override
  protected boolean firstOnlyOfBoth(Syntax.Both both, Typed.Stmt first, Typed.Stmt second) {
    return first instanceof Typed.Print;
  }

  @Override
  protected Typed.Expr lowerNeg(Syntax.Neg neg, Typed.Expr operand) {
    return new Typed.Minus(operand, operand.type());
  }

  @Override
  protected Typed.Stmt lowerForever(Syntax.Forever loop, Typed.Block body) {
    return new Typed.While(new Typed.Flag(Typed.Type.BOOL, true), body);
  }

  @Override
  protected Typed.Stmt lowerPrintAll(
      Syntax.PrintAll print,
      Optional<Typed.Expr> first,
      Map<String, List<Typed.Expr>> named,
      List<LineResults<Typed.Expr>> lines) {
    List<Typed.Stmt> all = new ArrayList<>();
    first.ifPresent(value -> all.add(new Typed.Print(value)));
    named.values().forEach(values -> values.forEach(value -> all.add(new Typed.Print(value))));
    lines.forEach(line -> all.add(new Typed.Print(line.value())));
    return new Typed.Block(all);
  }

  @Override
  protected Typed.Stmt lowerJump(Syntax.Jump jump) {
    return new Typed.Block(List.of(super.lowerJump(jump)));
  }

  /** A helper of this name is no override. */
  private static Typed lowerPrint(Syntax.Print print, Typed value) {
    throw new AssertionError();
  }
}

@TreeNodeClass
sealed interface Rose<T> {
  record Tip<T>(T value) implements Rose<T> {}

  record Fork<T>(List<Rose<T>> parts) implements Rose<T> {}
}

@TreeNodeClass
sealed interface Marked<S> {
  S first();

  record Tip<U>(U value, U first) implements Marked<U> {}

  record Fork<S>(List<Marked<S>> parts, S first) implements Marked<S> {}
}

@Lowering(from = Rose.class, to = Marked.class)
class Mark<T> extends MarkBase<T> {
  @Override
  protected T firstOfTip(Rose.Tip<T> tip) {
    return tip.value();
  }

  @Override
  protected T firstOfFork(Rose.Fork<T> fork, List<Marked<T>> parts) {
    return parts.get(0).first();
  }
}

/** The folder's own methods still serve, here and in a subclass. */
@Lowering(from = Rose.class, to = Marked.class)
abstract class ByHand<T> extends ByHandBase<T> {
  @Override
  public Marked<T> foldTip(Rose.Tip<T> tip) {
    return new Marked.Tip<>(tip.value(), firstOfTip(tip));
  }

  T firstOfTip(Rose.Tip<T> tip) {
    return tip.value();
  }
}

public class Check {
  static final Typed.Expr ZERO = new Typed.Num(0, Typed.Type.INT, Meta.NONE);

  private static final Meta HERE = Meta.of(Origin.at(3, 4));
  private static final Syntax.Expr ONE = new Syntax.Num(1, HERE);
  private static final Typed.Expr TYPED_ONE = new Typed.Num(1, Typed.Type.INT, Meta.NONE);

  public static void run() {
    asksOnlyForWhatIsNew();
    handsOverChildrenOfTheirSorts();
    refusesAResultOfAnotherSort();

    Syntax.Expr deep = ONE;
    for (int i = 0; i < 100_000; i++) {
      deep = i % 2 == 0 ? new Syntax.Neg(deep) : new Syntax.Match(List.of(new Syntax.Arm(null, deep)), null);
    }
    assertThat(new Infer().fold(deep, Typed.Expr.class).type()).isEqualTo(Typed.Type.INT);

    Rose<String> rose = new Rose.Fork<>(List.of(new Rose.Tip<>("a"), new Rose.Tip<>("b")));
    Marked<String> marked = new Mark<String>().fold(rose);
    assertThat(marked.first()).isEqualTo("a");
    ByHand<String> byHand =
        new ByHand<>() {
          @Override
          public Marked<String> foldFork(Rose.Fork<String> fork, List<Marked<String>> parts) {
            return new Marked.Fork<>(parts, "a");
          }
        };
    assertThat(byHand.fold(rose)).isEqualTo(marked);
  }

  private static void assertLowers(Syntax tree, Typed expected) {
    assertThat(TypedTrees.of(new Infer().fold(tree)).treeString()).isEqualTo(TypedTrees.of(expected).treeString());
  }

  private static void asksOnlyForWhatIsNew() {
    assertThat(new Infer().fold(ONE, Typed.Num.class).meta()).isSameInstanceAs(HERE);
    assertLowers(
        new Syntax.Less(new Syntax.Flag(true), ONE), new Typed.Less(ZERO, TYPED_ONE, Typed.Type.BOOL, Meta.NONE));
    Typed.Expr hole = new Typed.Hole(new Typed.Type[] {Typed.Type.BOOL, Typed.Type.INT});
    assertLowers(
        new Syntax.Match(List.of(new Syntax.Arm(new Syntax.Print(ONE), new Syntax.Hole())), null),
        new Typed.Match(List.of(new Typed.Arm(new Typed.Print(TYPED_ONE), hole)), null, Typed.Type.BOOL));
    assertLowers(
        new Syntax.Tuple(new Syntax.Expr[] {ONE, ONE}),
        new Typed.Tuple(new Typed.Expr[] {TYPED_ONE, TYPED_ONE}, Typed.Type.TUPLE, 2));
  }

  private static void handsOverChildrenOfTheirSorts() {
    Typed.Stmt print = new Typed.Print(TYPED_ONE);
    assertLowers(new Syntax.Both(new Syntax.Print(ONE), Syntax.Jump.BREAK), print);
    assertLowers(
        new Syntax.Forever(new Syntax.Block(List.of(Syntax.Jump.BREAK))),
        new Typed.While(
            new Typed.Flag(Typed.Type.BOOL, true),
            new Typed.Block(List.of(new Typed.Block(List.of(Typed.Jump.BREAK))))));
    assertLowers(
        new Syntax.PrintAll(Optional.of(ONE), Map.of("k", List.of(ONE)), List.of(new Syntax.Line("a", ONE))),
        new Typed.Block(List.of(print, print, print)));
  }

  private static String refusal(Runnable lowering) {
    try {
      lowering.run();
      return "accepted";
    } catch (TreeException refused) {
      return refused.getMessage();
    }
  }

  private static void refusesAResultOfAnotherSort() {
    Infer wrong =
        new Infer() {
          @Override
          public Typed foldNum(Syntax.Num num) {
            return Typed.Jump.BREAK;
          }
        };
    String reason = ": expected Typed.Expr, but got Typed.Jump";
    assertThat(refusal(() -> wrong.fold(new Syntax.Less(ONE, ONE)))).isEqualTo("Cannot set Less.left" + reason);
    assertThat(refusal(() -> wrong.fold(new Syntax.Neg(ONE)))).isEqualTo("Cannot lower Neg.operand" + reason);
    assertThat(refusal(() -> wrong.fold(new Syntax.PrintAll(Optional.of(ONE), Map.of(), List.of()))))
        .isEqualTo("Cannot lower PrintAll.first" + reason);
    assertThat(refusal(() -> wrong.fold(new Syntax.PrintAll(Optional.empty(), Map.of("k", List.of(ONE)), List.of()))))
        .isEqualTo("Cannot lower PrintAll.named" + reason);
    Syntax lines = new Syntax.PrintAll(Optional.empty(), Map.of(), List.of(new Syntax.Line("a", ONE)));
    assertThat(refusal(() -> wrong.fold(lines))).isEqualTo("Cannot lower PrintAll.lines" + reason);
    assertThat(refusal(() -> new Infer().fold(ONE, Typed.Stmt.class))).contains("expected typed_lowerings.Typed$Stmt");
  }
}
