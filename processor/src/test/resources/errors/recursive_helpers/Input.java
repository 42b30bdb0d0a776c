package recursive_helpers;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass sealed interface Expr extends ExprOps {}
record Chain(Expr value, Chain next) {}
record Growing<T>(T value, Growing<List<T>> next) {}
// [treenode:recursive-helper] Chained.chain -> Chain.next holds nodes in Chain, which contains itself, so its depth has no bound. Make that type a node with @TreeNodeClass, or use a List. Parent pointers and cycles are not supported: mark one @NotChild.
@TreeNodeClass record Chained(Chain chain) implements Expr, ChainedOps {}
// [treenode:recursive-helper] Grown.growing -> Growing.next holds nodes in Growing, which contains itself, so its depth has no bound. Make that type a node with @TreeNodeClass, or use a List. Parent pointers and cycles are not supported: mark one @NotChild.
record Grown(Growing<Expr> growing) implements Expr {}
