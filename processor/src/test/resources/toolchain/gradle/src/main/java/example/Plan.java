package example;

import dev.treenode.TreeNode;

public interface Plan extends TreeNode<Plan> {}
