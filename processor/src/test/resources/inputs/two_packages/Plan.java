package two_packages;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;

public interface Plan extends TreeNode<Plan> {
  @TreeNodeClass
  record Scan() implements Plan, PlanScanOps {}
}
