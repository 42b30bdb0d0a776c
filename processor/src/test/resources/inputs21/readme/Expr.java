package readme;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass
sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}
  record Add(Expr left, Expr right) implements Expr {}
  record Call(String name, List<Expr> args) implements Expr {}
}
