package dev.treenode.internal.text;

import dev.treenode.TreeNode;
import dev.treenode.internal.Slots;
import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.NodeType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One node's children and inner children, found in one pass into lists that are used again. */
final class Branches extends ChildMapper {
  final List<TreeNode<?>> children = new ArrayList<>();
  final List<TreeNode<?>> inner = new ArrayList<>();

  Branches() {
    super(/* crossesFamilies= */ false);
  }

  void findIn(TreeNode<?> node) {
    children.clear();
    inner.clear();
    NodeType type = node.treeNodeType();
    if (type.holdsInnerChildren()) {
      // Generated code is quicker, but does not say which kind each child is.
      Slots.map(node, this);
    } else {
      type.mapChildren(node, this, 0);
    }
  }

  @Override
  public @Nullable Object visit(@Nullable TreeNode<?> child, int depth) {
    return child == null ? null : map(child, /* isInner= */ false, depth);
  }

  @Override
  public Object map(TreeNode<?> child, boolean isInner, int component) {
    (isInner ? inner : children).add(child);
    return child;
  }
}
