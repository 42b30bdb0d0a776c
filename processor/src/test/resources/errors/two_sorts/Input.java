package two_sorts;

import dev.treenode.TreeNodeClass;

@TreeNodeClass sealed interface Node extends NodeOps {}
@TreeNodeClass sealed interface Expr extends Node, ExprOps {}
@TreeNodeClass sealed interface Stmt extends Node, StmtOps {}
// [treenode:two-sorts] Call is below two annotated sorts, Expr and Stmt, whose rewrites return different types. Remove @TreeNodeClass and the Ops supertype from one of them.
record Call() implements Expr, Stmt {} // and its own
