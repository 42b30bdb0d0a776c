package dev.treenode.spi;

import dev.treenode.TreeNode;
import dev.treenode.internal.SlotMapper;
import org.jspecify.annotations.Nullable;

/** What a node's generated {@code mapChildren} hands each child to. */
public abstract class ChildMapper implements SlotMapper {
  private final boolean crossesFamilies;
  boolean stopped;

  /** Creates a mapper of children and, with {@code crossesFamilies}, of inner children too. */
  protected ChildMapper(boolean crossesFamilies) {
    this.crossesFamilies = crossesFamilies;
  }

  /**
   * Returns what goes in a child's place, and null for an empty slot. The result is not cast:
   * before JDK 23, casting one class to two interfaces by turns is slow.
   */
  public abstract @Nullable Object visit(@Nullable TreeNode<?> child, int depth);

  /** Returns whether inner children are to be visited. */
  public final boolean crossesFamilies() {
    return crossesFamilies;
  }

  /** Returns whether every further child would come back as it is. */
  public final boolean isStopped() {
    return stopped;
  }

  @Override
  public @Nullable Object map(TreeNode<?> child, boolean inner, int depth) {
    return inner && !crossesFamilies ? child : visit(child, depth);
  }
}
