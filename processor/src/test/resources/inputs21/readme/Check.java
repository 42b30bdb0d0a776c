package readme;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import readme.Expr.Add;
import readme.Expr.Call;
import readme.Expr.Lit;

/** The README's pass, by hand and with treenode. */
public class Check {
  // By hand, in Java 21
  static Expr simplify(Expr expr) {
    Expr e = switch (expr) {
      case Lit lit -> lit;
      case Add(var left, var right) -> new Add(simplify(left), simplify(right));
      case Call(var name, var args) -> new Call(name, args.stream().map(a -> simplify(a)).toList());
    };
    return e instanceof Add(Lit(int a), Lit(int b)) ? new Lit(a + b) : e;
  }

  // With treenode
  static Expr simplified(Expr expr) {
    return expr.transformUp(e -> e instanceof Add(Lit(int a), Lit(int b)) ? new Lit(a + b) : e);
  }

  public static void run() {
    Expr sum = new Add(new Add(new Lit(1), new Lit(2)), new Lit(3));
    Expr expr = new Call("max", List.of(sum, new Lit(4)));
    Expr expected = new Call("max", List.of(new Lit(6), new Lit(4)));
    assertThat(simplify(expr)).isEqualTo(expected);
    assertThat(simplified(expr)).isEqualTo(expected);
    assertThat(simplify(expected)).isNotSameInstanceAs(expected);
    assertThat(simplified(expected)).isSameInstanceAs(expected);
  }
}
