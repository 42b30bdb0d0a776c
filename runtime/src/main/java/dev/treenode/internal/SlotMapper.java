package dev.treenode.internal;

import dev.treenode.TreeNode;
import org.jspecify.annotations.Nullable;

/** What {@link Slots} calls for each node that it finds in a record. */
public interface SlotMapper {
  /**
   * Returns the child, its replacement, or a {@link Splice}.
   *
   * @param inner whether the child is of another family than its parent
   * @param context the index of the parent's component, or for a walker the depth
   */
  @Nullable Object map(TreeNode<?> child, boolean inner, int context);
}
