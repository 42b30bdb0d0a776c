package unsupported_children;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

@TreeNodeClass sealed interface Expr extends ExprOps {}
class Symbol { Expr definition; }
class Alias extends Symbol {}
abstract class Exprs implements List<Expr> {}
class Outer<T> { class Inner {} }
record Bag(Set<Expr> items) {}
record All<L extends List<Expr>>(
    // [treenode:unsupported-child] All.lazy reaches the node type Expr through Supplier, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    Supplier<Expr> lazy,
    // [treenode:unsupported-child] All.set reaches the node type Expr through Set, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    List<Set<Expr>> set,
    // [treenode:unsupported-child] All.keys reaches the node type Expr through the keys of a Map, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    Map<Expr, String> keys,
    // [treenode:unsupported-child] All.field reaches the node type Expr through Alias, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    Alias field,
    // [treenode:unsupported-child] All.subclass reaches the node type Expr through Exprs, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    Exprs subclass,
    // [treenode:unsupported-child] All.inner reaches the node type Expr through Outer.Inner, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    Outer<Expr>.Inner inner,
    // [treenode:unsupported-child] All.helper reaches the node type Expr through Set, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    Bag helper,
    // [treenode:unsupported-child] All.variable reaches the node type Expr through L, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    L variable,
    // [treenode:unsupported-child] All.lower reaches the node type Expr through ? super unsupported_children.Expr, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild.
    List<? super Expr> lower)
    implements Expr {}
