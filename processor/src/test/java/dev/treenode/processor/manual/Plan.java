package dev.treenode.processor.manual;

import dev.treenode.TreeNode;

public interface Plan extends TreeNode<Plan> {}
