package dev.treenode.print;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass
public sealed interface Plan extends PlanOps {
  record ScanExec(String table) implements Plan {}

  record Filter(Expr condition, Plan child) implements Plan {}

  record Join(Plan left, Expr condition, Plan right) implements Plan {}

  record Values(List<Expr> row) implements Plan {}

  record Expand(List<List<Expr>> rows) implements Plan {}

  record SortKey(Expr by, boolean ascending) {}

  record Sort(List<SortKey> keys, Plan child) implements Plan {}
}
