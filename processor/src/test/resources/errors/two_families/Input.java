package two_families;

import dev.treenode.TreeNodeClass;

@TreeNodeClass sealed interface Expr extends ExprOps {}
@TreeNodeClass sealed interface Stmt extends StmtOps {}
// [treenode:two-families] Call belongs to two families, Expr and Stmt. Remove one, or give both a common root.
record Call() implements Expr, Stmt {} // and its own
