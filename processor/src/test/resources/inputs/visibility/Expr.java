package visibility;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Expr extends ExprOps permits Expr.Lit, Hidden, Annotated, Group, Empty {
  record Lit(String name) implements Expr {}
}
