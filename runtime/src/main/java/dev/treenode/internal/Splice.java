package dev.treenode.internal;

import dev.treenode.TreeNode;
import java.util.List;

/** Any number of nodes in the place of one; none deletes it. */
public record Splice(List<? extends TreeNode<?>> nodes) {}
