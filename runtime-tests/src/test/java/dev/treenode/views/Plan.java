package dev.treenode.views;

import dev.treenode.TreeNodeClass;

/** A family with the supertype, which holds one without it and is held by it. */
@TreeNodeClass
public sealed interface Plan extends PlanOps {
  record Scan(String table) implements Plan {}

  record Filter(Expr condition, Plan child) implements Plan {}
}
