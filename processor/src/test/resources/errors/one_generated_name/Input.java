package one_generated_name;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;

interface Expr extends TreeNode<Expr> {
  @TreeNodeClass record Add() implements Expr, ExprAddOps {}
}
// [treenode:name-clash] ExprAdd and one_generated_name.Expr.Add would both generate one_generated_name.ExprAddOps. Rename one of them.
@TreeNodeClass record ExprAdd() implements Expr, ExprAddOps {}
