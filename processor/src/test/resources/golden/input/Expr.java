package input;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  @TreeNodeClass
  record Add(Expr left, Expr right) implements Expr, ExprAddOps {}

  record Call(String name, List<Expr> args) implements Expr {}
}
