package arrays;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Optional;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Lit(int value) implements Expr {}

@TreeNodeClass
record Call(String name, Expr... args) implements Expr, CallOps {}

record Matrix(Expr[][] cells, int[] sizes, byte[][] raw) implements Expr {}

record Narrow(Lit[] only, List<Expr[]> rows, Optional<Expr>[] options) implements Expr {}

@TreeNodeClass
record Format(Expr pattern, Object... values) implements Expr, FormatOps {}

public class Check {
  public static void run() {
    Lit one = new Lit(1);
    Laws.hold(new Call("f").withArgs(one, one), 2);
    Laws.hold(new Matrix(new Expr[][] {{one}, null, {}, {null, one}}, new int[] {1}, null), 2);
    Laws.hold(new Narrow(new Lit[] {one}, List.<Expr[]>of(new Expr[] {one}), null), 2);
    Laws.hold(new Format(one, "a", 2), 1);

    // The declared type counts, not the class of the array that was passed.
    Lit[] literals = {one};
    Call widened = (Call) new Call("f", literals).withNewChildren(List.of(new Call("g")));
    assertThat(widened.args().getClass()).isEqualTo(Expr[].class);
    assertThat(literals).asList().containsExactly(one);

    Matrix matrix = new Matrix(null, new int[] {1}, new byte[][] {{2}});
    assertThat(matrix.structurallyEquals(new Matrix(null, new int[] {1}, new byte[][] {{2}})))
        .isTrue();
    assertThat(matrix.structurallyEquals(new Matrix(null, new int[] {1}, new byte[][] {{3}})))
        .isFalse();
  }
}
