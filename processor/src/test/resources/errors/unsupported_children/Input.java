package unsupported_children;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Deque;
import java.util.function.Supplier;

@TreeNodeClass sealed interface Expr extends ExprOps {}
class Symbol { Expr definition; }
class Alias extends Symbol {}
abstract class Exprs implements List<Expr> {}
class Outer<T> { class Inner {} }
record Bag(Deque<Expr> items) {}
record All<L extends List<Expr>>(
    // [treenode:unsupported-child] All.lazy reaches the node type Expr through Supplier, where children cannot be found or replaced. Give the family an adapter with unwrap and wrap for it, use a supported container, or mark the component @NotChild.
    Supplier<Expr> lazy,
    // [treenode:mutable] All.field -> Symbol.definition reaches the node type Expr through Alias, which is mutable, as Symbol.definition can be set. Mutable trees, parent pointers and cycles are not supported: make the field final or, if it never changes, name it in @TreeNodeClass(effectivelyFinal = ...). An adapter with unwrap and wrap can open it instead. If its nodes are not children, mark the component @NotChild.
    Alias field,
    // [treenode:unsupported-child] All.subclass reaches the node type Expr through Exprs, where children cannot be found or replaced. Give the family an adapter with unwrap and wrap for it, use a supported container, or mark the component @NotChild.
    Exprs subclass,
    // [treenode:unsupported-child] All.inner reaches the node type Expr through Outer.Inner, where children cannot be found or replaced. Give the family an adapter with unwrap and wrap for it, use a supported container, or mark the component @NotChild.
    Outer<Expr>.Inner inner,
    // [treenode:unsupported-child] All.helper -> Bag.items reaches the node type Expr through Deque, where children cannot be found or replaced. Give the family an adapter with unwrap and wrap for it, use a supported container, or mark the component @NotChild.
    Bag helper,
    // [treenode:unsupported-child] All.variable reaches the node type Expr through L, which may stand for any type that fits it. Declare the type itself, or mark the component @NotChild.
    L variable,
    // [treenode:unsupported-child] All.lower reaches the node type Expr through ? super unsupported_children.Expr, which may stand for any type that fits it. Declare the type itself, or mark the component @NotChild.
    List<? super Expr> lower)
    implements Expr {}
