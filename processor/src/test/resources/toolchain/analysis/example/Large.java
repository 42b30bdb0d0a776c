package example;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Large extends LargeOps {
  // Enough records for dispatch by table
}
