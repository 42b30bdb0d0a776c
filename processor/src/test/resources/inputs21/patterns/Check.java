package patterns;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;

@TreeNodeClass sealed interface Expr extends ExprOps {}
record Lit(int value) implements Expr {}
enum Constant implements Expr { ZERO, ONE }
@TreeNodeClass sealed interface Binary extends Expr, BinaryOps {}
@TreeNodeClass record Add(Expr left, Expr right) implements Binary, AddOps {}
record Mul(Expr left, Expr right) implements Binary {}
public class Check {
  public static void run() {
    Expr tree = new Mul(Constant.ONE, new Add(new Lit(2), new Lit(3)));
    Expr folded = tree.transformUp(node -> switch (node) {
      case Add(Lit(int a), Lit(int b)) -> new Lit(a + b);
      case Mul(var left, var right) when left == Constant.ONE -> right;
      default -> node;
    });
    assertThat(folded).isEqualTo(new Lit(5));
    assertThat(evaluate(tree)).isEqualTo(5);
  }

  /** Exhaustive without a default, so no generated type is among the permitted ones. */
  static int evaluate(Expr expr) {
    return switch (expr) {
      case Lit(int value) -> value;
      case Constant.ZERO -> 0;
      case Constant.ONE -> 1;
      case Add(Expr left, Expr right) -> evaluate(left) + evaluate(right);
      case Mul(Expr left, Expr right) -> evaluate(left) * evaluate(right);
    };
  }
}
