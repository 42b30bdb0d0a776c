package dev.treenode.search;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Plan extends PlanOps {
  record Scan(String table, double rows) implements Plan {}

  record Join(Plan left, Plan right, Meta meta) implements Plan {
    Join(Plan left, Plan right) {
      this(left, right, Meta.current());
    }
  }

  record Filter(Expr condition, Plan child) implements Plan {}
}
