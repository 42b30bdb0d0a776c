package example;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Expr extends ExprOps permits Lit, Match, Operator {
  // More records
}
