package dev.treenode.walk;

import dev.treenode.TreeNode;
import dev.treenode.internal.Subtrees;
import dev.treenode.spi.Comparison;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tree as a map key: equal by {@link TreeNode#structurallyEquals}, with {@link
 * TreeNode#structuralHash} as its hash. Unlike those methods, it hashes a shared object once, and
 * compares a pair of them once.
 *
 * @param <T> the type of the node
 */
public final class StructuralKey<T extends TreeNode<?>> {
  private final T node;
  private final int hash;

  /** Stands for the {@link Table} that made this key, without keeping it alive. */
  private final @Nullable Object table;

  /** Within one table, the same object for all equal trees. */
  private final TreeNode<?> canonical;

  private StructuralKey(T node, int hash, @Nullable Object table, TreeNode<?> canonical) {
    this.node = node;
    this.hash = hash;
    this.table = table;
    this.canonical = canonical;
  }

  /** Returns the key of one tree. For the keys of many of its subtrees, use a {@link Table}. */
  public static <T extends TreeNode<?>> StructuralKey<T> of(T node) {
    Objects.requireNonNull(node, "node");
    int hash = new Subtrees(/* mergesEqual= */ false).of(node).hash;
    return new StructuralKey<>(node, hash, null, node);
  }

  /** Returns the node that this key was made for. */
  public T node() {
    return node;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof StructuralKey<?> that) || hash != that.hash) {
      return false;
    }
    return (table != null && table == that.table)
        ? canonical == that.canonical
        : Comparison.equal(canonical, that.canonical, true);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Returns the node's name and the hash. */
  @Override
  public String toString() {
    return node.nodeName() + "#" + Integer.toHexString(hash);
  }

  /**
   * Makes keys that share their work: each node object is read once, and two of its keys compare in
   * constant time. A table holds on to the nodes that it has seen, and is for one thread.
   */
  public static final class Table {
    private final Object identity = new Object();
    private final Subtrees subtrees = new Subtrees(/* mergesEqual= */ true);

    /** Creates an empty table. */
    public Table() {}

    /** Returns the key of a tree, after working out those of all its subtrees. */
    public <T extends TreeNode<?>> StructuralKey<T> keyOf(T node) {
      Subtrees.Subtree first = subtrees.of(Objects.requireNonNull(node, "node"));
      return new StructuralKey<>(node, first.hash, identity, first.node);
    }
  }
}
