package dev.treenode.internal;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.spi.ChildMapper;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stack that a node's children can be pushed onto and rebuilt from, with no list for each node.
 * Both run the generated {@code mapChildren}, so they cannot disagree with a rewrite.
 */
public class ChildStack extends ChildMapper {
  private static final int COLLECTING = -1;

  private @Nullable TreeNode<?>[] nodes;
  private int size;
  private int nextReplacement = COLLECTING;

  /** Creates a stack for the children in a node's own family. */
  public ChildStack() {
    this(/* crossesFamilies= */ false, 4);
  }

  public ChildStack(boolean crossesFamilies, int capacity) {
    super(crossesFamilies);
    nodes = new TreeNode<?>[capacity];
  }

  /** Pushes a node's children in order, and returns how many it has. */
  public int pushChildren(TreeNode<?> node) {
    int start = size;
    nextReplacement = COLLECTING;
    node.treeMapChildren(this, 0);
    return size - start;
  }

  /** Returns a node with the entries from {@code start} up as its children. They stay stacked. */
  public TreeNode<?> rebuild(TreeNode<?> node, int start) {
    nextReplacement = start;
    TreeNode<?> result = node.treeMapChildren(this, 0);
    if (nextReplacement != size) {
      throw wrongCount(node, nextReplacement - start, size - start);
    }
    return result;
  }

  static TreeException wrongCount(TreeNode<?> node, int expected, int actual) {
    return new TreeException(
        node.treeNodeType().simpleName()
            + " has "
            + expected
            + (expected == 1 ? " child" : " children")
            + ", but got "
            + actual);
  }

  @Override
  public final @Nullable Object visit(@Nullable TreeNode<?> child, int depth) {
    if (child == null) {
      return null;
    } else if (nextReplacement == COLLECTING) {
      push(child);
      return child;
    }
    int index = nextReplacement++;
    return index < size ? nodes[index] : child;
  }

  public void push(@Nullable TreeNode<?> node) {
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * size);
    }
    nodes[size++] = node;
  }

  @SuppressWarnings("NullAway") // requireNonNull would add a cast, a sixth of a deep walk's time.
  public TreeNode<?> get(int index) {
    return nodes[index];
  }

  /** Replaces an entry. A null is reported by {@link #rebuild}, which can name the slot. */
  public void set(int index, @Nullable TreeNode<?> node) {
    nodes[index] = node;
  }

  public int size() {
    return size;
  }

  public void truncate(int newSize) {
    size = newSize;
  }

  /** Returns the entries from {@code start} up, as an unmodifiable list. */
  public <N> List<N> copyFrom(int start) {
    return Containers.unmodifiable(nodes, start, size);
  }
}
