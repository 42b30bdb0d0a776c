package library;

import dev.treenode.TreeNode;

public interface Plan extends TreeNode<Plan> {
  default Plan withoutLimits() {
    return transformUp(Limit.class, Limit::child);
  }
}
