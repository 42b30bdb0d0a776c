package library;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;

public interface Plan extends TreeNode<Plan> {
  interface Unary extends Plan {
    Plan withChild(Plan child);
  }

  @TreeNodeClass
  record Scan() implements Plan, PlanScanOps {}
}
