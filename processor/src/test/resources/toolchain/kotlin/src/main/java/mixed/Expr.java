package mixed;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** A family that holds a Kotlin class, and is used from Kotlin. */
@TreeNodeClass
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Call(Name name, List<Expr> args) implements Expr {}
}
