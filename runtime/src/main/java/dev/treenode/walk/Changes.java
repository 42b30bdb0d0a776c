package dev.treenode.walk;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import dev.treenode.internal.SlotMapper;
import dev.treenode.internal.Slots;
import dev.treenode.internal.Splice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stack of the changed children that await their parents, each a node or a {@link Splice}. */
final class Changes implements SlotMapper {
  static final String NULL_NODE = "expected a node, but got null";

  private final boolean acrossFamilies;
  private int[] ordinals = new int[8];
  private Object[] outcomes = new Object[8];
  private int size;
  private @Nullable ChildStack children;

  // The progress of one rebuild.
  private int nextChange;
  private int nextOrdinal;

  Changes(boolean acrossFamilies) {
    this.acrossFamilies = acrossFamilies;
  }

  /** Adds a change to the child with this ordinal. One parent's changes come in order. */
  void add(int ordinal, Object outcome) {
    if (size == ordinals.length) {
      ordinals = Arrays.copyOf(ordinals, 2 * size);
      outcomes = Arrays.copyOf(outcomes, 2 * size);
    }
    ordinals[size] = ordinal;
    outcomes[size++] = outcome;
  }

  Object last() {
    return outcomes[size - 1];
  }

  /** Takes changes off the stack, and returns their parent rebuilt with them. */
  TreeNode<?> applyTo(TreeNode<?> parent, int count) {
    int start = size - count;
    nextChange = start;
    nextOrdinal = 0;
    TreeNode<?> rebuilt =
        acrossFamilies || hasSplice(start) ? Slots.map(parent, this) : replaceIn(parent, start);
    size = start;
    return rebuilt;
  }

  private boolean hasSplice(int start) {
    for (int i = start; i < size; i++) {
      if (outcomes[i] instanceof Splice) {
        return true;
      }
    }
    return false;
  }

  /** The common case, which the generated code can rebuild. */
  private TreeNode<?> replaceIn(TreeNode<?> parent, int start) {
    if (children == null) {
      children = new ChildStack();
    }
    children.truncate(0);
    children.pushChildren(parent);
    for (int i = start; i < size; i++) {
      children.set(ordinals[i], (TreeNode<?>) outcomes[i]);
    }
    return children.rebuild(parent, 0);
  }

  @Override
  public Object map(TreeNode<?> child, boolean inner, int component) {
    if (inner && !acrossFamilies) {
      return child;
    }
    int ordinal = nextOrdinal++;
    return nextChange < size && ordinals[nextChange] == ordinal ? outcomes[nextChange++] : child;
  }

  /** Returns a splice of a copy of the nodes; {@code place} is asked only to report a null. */
  static Splice splice(List<?> nodes, Supplier<Cursor<?>> place) {
    List<TreeNode<?>> copy = new ArrayList<>(nodes.size());
    for (Object node : nodes) {
      if (node == null) {
        throw place.get().refusal(NULL_NODE);
      }
      copy.add((TreeNode<?>) node);
    }
    return new Splice(copy);
  }

  /** Returns the one node that takes the root's place. */
  static TreeNode<?> asRoot(TreeNode<?> root, Object outcome) {
    if (!(outcome instanceof Splice splice)) {
      return (TreeNode<?>) outcome;
    } else if (splice.nodes().size() == 1) {
      return splice.nodes().get(0);
    }
    throw new TreeException(
        "Cannot replace the root, "
            + root.treeNodeType().simpleName()
            + ": a tree has one root, not "
            + splice.nodes().size());
  }
}
