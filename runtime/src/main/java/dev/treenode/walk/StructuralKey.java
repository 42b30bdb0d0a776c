package dev.treenode.walk;

import dev.treenode.TreeNode;
import dev.treenode.internal.AllFamiliesWalker;
import dev.treenode.internal.Slots;
import dev.treenode.internal.StructuralHash;
import dev.treenode.spi.Comparison;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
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
    return new StructuralKey<>(node, StructuralHash.of(node, new IdentityHashMap<>()), null, node);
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
    return table != null && table == that.table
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
    private final IdentityHashMap<TreeNode<?>, Integer> hashes = new IdentityHashMap<>();
    private final Map<TreeNode<?>, TreeNode<?>> canonicals = new IdentityHashMap<>();
    private final Map<StructuralKey<?>, TreeNode<?>> byStructure = new HashMap<>();

    /** Creates an empty table. */
    public Table() {}

    /** Returns the key of a tree, after working out those of all its subtrees. */
    public <T extends TreeNode<?>> StructuralKey<T> keyOf(T node) {
      int hash = hashOf(Objects.requireNonNull(node, "node"));
      return new StructuralKey<>(node, hash, identity, canonicalOf(node));
    }

    private int hashOf(TreeNode<?> node) {
      Integer hash = hashes.get(node);
      return hash == null ? StructuralHash.of(node, hashes) : hash;
    }

    private TreeNode<?> canonicalOf(TreeNode<?> node) {
      TreeNode<?> canonical = canonicals.get(node);
      if (canonical != null) {
        return canonical;
      }
      BottomUp.fill(new AllFamiliesWalker(), node, canonicals::containsKey, this::add);
      return Objects.requireNonNull(canonicals.get(node));
    }

    /** With canonical children, equal nodes hold the same objects, and compare in one level. */
    private void add(TreeNode<?> node) {
      // The children's identities keep one collision of leaves from recurring in every ancestor.
      int[] hash = {hashOf(node)};
      TreeNode<?> candidate =
          Slots.map(
              node,
              (child, inner, component) -> {
                TreeNode<?> canonical = canonicalOf(child);
                hash[0] = 31 * hash[0] + System.identityHashCode(canonical);
                return canonical;
              });
      StructuralKey<?> key = new StructuralKey<>(candidate, hash[0], null, candidate);
      canonicals.put(node, byStructure.computeIfAbsent(key, StructuralKey::node));
    }
  }
}
