package dev.treenode.core;

import dev.treenode.Meta;
import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import java.util.List;

/** An open family that holds expressions. */
public interface Plan extends TreeNode<Plan> {
  @TreeNodeClass
  record ScanExec(String table) implements Plan, PlanScanExecOps {}

  @TreeNodeClass
  record Filter(Expr condition, Plan child) implements Plan, PlanFilterOps {}

  @TreeNodeClass
  record Union(List<Plan> children) implements Plan, PlanUnionOps {}

  @TreeNodeClass
  record Project(Plan child, List<Expr> columns, Meta meta) implements Plan, PlanProjectOps {}
}
