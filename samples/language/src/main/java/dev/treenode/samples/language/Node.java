package dev.treenode.samples.language;

import dev.treenode.TreeNodeClass;

/** The one family of the language, in three sorts. */
@TreeNodeClass
public sealed interface Node extends NodeOps permits Stmt, Expr, Type {}
