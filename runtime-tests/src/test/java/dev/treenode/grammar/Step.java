package dev.treenode.grammar;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;

/** An open family. */
interface Step extends TreeNode<Step> {
  @TreeNodeClass
  record Stop(int code) implements Step, StepStopOps {}

  @TreeNodeClass
  record Then(Step first, Step second) implements Step, StepThenOps {}
}
