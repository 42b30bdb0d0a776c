package dev.treenode.samples.quickstart;

import dev.treenode.samples.quickstart.Expr.Add;
import dev.treenode.samples.quickstart.Expr.Call;
import dev.treenode.samples.quickstart.Expr.Lit;
import java.util.List;

/** Folds the constants of {@code max(1 + 2 + 3, 4)}, and prints the tree before and after. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Expr sum = new Add(new Add(new Lit(1), new Lit(2)), new Lit(3));
    Expr expr = new Call("max", List.of(sum, new Lit(4)));

    Expr folded =
        expr.transformUp(
            Add.class,
            add ->
                add.left() instanceof Lit a && add.right() instanceof Lit b
                    ? new Lit(a.value() + b.value())
                    : add);

    System.out.println(expr.treeString());
    System.out.print(folded.treeString());
  }
}
