package shared_base;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;

// [treenode:shared-base] QueryPlan is a TreeNode of its parameter P, so it is a base for families, and belongs to none. Move @TreeNodeClass to each family's root.
@TreeNodeClass interface QueryPlan<P extends QueryPlan<P>> extends TreeNode<P>, QueryPlanOps<P> {}
