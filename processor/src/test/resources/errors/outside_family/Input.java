package outside_family;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;

interface Plan extends TreeNode<Plan> {}
// [treenode:outside-family] Scan is a TreeNode of Plan, but not a subtype of it. Make it one, or remove that TreeNode supertype.
@TreeNodeClass record Scan() implements TreeNode<Plan>, ScanOps {} // and its own
