package no_root;

import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import java.util.List;

interface Plan {}
// [treenode:no-root] Join.left holds Plan, which its record implements but which is not a tree node, so children would be missed. Let Plan extend TreeNode<Plan>, or mark the component @NotChild.
@TreeNodeClass record Join(Plan left, Plan right) implements Plan, JoinOps {}
@TreeNodeClass record Cached(@NotChild Plan source) implements Plan, CachedOps {}
sealed interface Expr {}
@TreeNodeClass record Lit() implements Expr, LitOps {}
// [treenode:no-root] Call.args holds Expr, which its record implements but which is not a tree node, so children would be missed. Let Expr extend TreeNode<Expr>, or mark the component @NotChild.
@TreeNodeClass record Call(List<Expr> args) implements Expr, CallOps {}
