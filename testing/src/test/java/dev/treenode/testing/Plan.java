package dev.treenode.testing;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import java.util.Locale;

/** An open family, with data that cannot be made up. */
public interface Plan extends TreeNode<Plan> {
  @TreeNodeClass
  record Scan(String table, Locale locale) implements Plan, PlanScanOps {}

  @TreeNodeClass
  record Filter(Expr condition, Plan child) implements Plan, PlanFilterOps {}

  @TreeNodeClass
  record Join(Plan left, Plan right) implements Plan, PlanJoinOps {}
}
