package hidden_generics;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Tree<T> extends TreeOps<T> permits Leaf, Middle, Open {}
