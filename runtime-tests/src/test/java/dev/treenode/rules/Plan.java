package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;

public interface Plan extends TreeNode<Plan> {
  @TreeNodeClass
  record Scan(String table) implements Plan, PlanScanOps {}

  @TreeNodeClass
  record Filter(Expr condition, Plan child) implements Plan, PlanFilterOps {}
}
