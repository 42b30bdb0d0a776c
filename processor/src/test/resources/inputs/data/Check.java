package data;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Lit(int value) implements Expr {}

record Link(@NotChild Expr ignoredTarget, Expr child) {}

class Symbol {
  @NotChild Expr definition;
  static Expr shared;
  Symbol parent;
}

enum Builtin {
  ZERO(new Lit(0));
  final transient Expr body;

  Builtin(Expr body) {
    this.body = body;
  }
}

record Data<T>(
    @NotChild Expr ignoredNode,
    @NotChild Set<Expr> ignoredSet,
    @NotChild Supplier<Expr> supplier,
    Object ignoredObject,
    T ignoredVariable,
    List<?> ignoredList,
    Link link,
    Symbol symbol,
    Builtin builtin)
    implements Expr {}

@TreeNodeClass
record Primitives(
    boolean z, byte b, short s, char c, int i, long l, float f, double d, Double boxed)
    implements Expr, PrimitivesOps {}

public class Check {
  public static void run() {
    Expr one = new Lit(1);
    Data<Expr> data =
        new Data<>(
            one, Set.of(one), null, one, one, List.of(one), new Link(one, one), null, Builtin.ZERO);
    Laws.hold(data, 1);
    Data<?> rebuilt = (Data<?>) data.transformUp(Lit.class, lit -> new Lit(2));
    assertThat(rebuilt)
        .isEqualTo(
            new Data<>(
                one,
                Set.of(one),
                null,
                one,
                one,
                List.of(one),
                new Link(one, new Lit(2)),
                null,
                Builtin.ZERO));

    Primitives all = new Primitives(true, (byte) 1, (short) 2, 'c', 3, 4, Float.NaN, 0.0, null);
    Laws.hold(all, 0);
    assertThat(all.withF(Float.NaN)).isSameInstanceAs(all);
    assertThat(all.withD(-0.0).d()).isEqualTo(-0.0);
    assertThat(all.withD(-0.0).structurallyEquals(all)).isFalse();
  }
}
