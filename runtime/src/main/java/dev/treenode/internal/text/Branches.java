package dev.treenode.internal.text;

import dev.treenode.TreeNode;
import dev.treenode.internal.SlotMapper;
import dev.treenode.internal.Slots;
import java.util.ArrayList;
import java.util.List;

/** One node's children and inner children, found in one pass into lists that are used again. */
final class Branches implements SlotMapper {
  final List<TreeNode<?>> children = new ArrayList<>();
  final List<TreeNode<?>> inner = new ArrayList<>();

  void read(TreeNode<?> node) {
    children.clear();
    inner.clear();
    Slots.map(node, this);
  }

  @Override
  public Object map(TreeNode<?> child, boolean isInner, int component) {
    (isInner ? inner : children).add(child);
    return child;
  }
}
