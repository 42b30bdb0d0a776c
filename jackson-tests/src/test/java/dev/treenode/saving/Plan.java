package dev.treenode.saving;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;

/** An open family. */
public interface Plan extends TreeNode<Plan> {
  @TreeNodeClass
  record Scan(String table) implements Plan, PlanScanOps {}

  @TreeNodeClass
  record Filter(Expr condition, Plan child) implements Plan, PlanFilterOps {}
}
