package dev.treenode.walk;

import dev.treenode.TreeNode;
import dev.treenode.internal.AllFamiliesWalker;
import dev.treenode.internal.BottomUp;
import dev.treenode.internal.IdentityTable;
import dev.treenode.internal.Slots;
import dev.treenode.internal.StructuralHash;
import dev.treenode.spi.Comparison;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
    return new StructuralKey<>(node, StructuralHash.of(node, new IdentityTable<>()), null, node);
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
    private final IdentityTable<Integer> hashes = new IdentityTable<>();
    private final IdentityTable<TreeNode<?>> canonicals = new IdentityTable<>();
    private final Map<Candidate, TreeNode<?>> byStructure = new HashMap<>();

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
      BottomUp.fill(new AllFamiliesWalker(), node, each -> canonicals.get(each) != null, this::add);
      return Objects.requireNonNull(canonicals.get(node));
    }

    private void add(TreeNode<?> node) {
      List<TreeNode<?>> children = new ArrayList<>(2);
      TreeNode<?> rebuilt =
          Slots.map(
              node,
              (child, inner, component) -> {
                TreeNode<?> canonical = canonicalOf(child);
                children.add(canonical);
                return canonical;
              });
      int hash = hashOf(node);
      for (TreeNode<?> child : children) {
        // Identities keep one collision of two leaves from recurring in all their ancestors.
        hash = 31 * hash + System.identityHashCode(child);
      }
      Candidate candidate = new Candidate(rebuilt, children, hash);
      canonicals.put(node, null, byStructure.computeIfAbsent(candidate, Candidate::node));
    }
  }

  /** A node whose children are canonical, so that a comparison never has to go into them. */
  private record Candidate(TreeNode<?> node, List<TreeNode<?>> children, int hash) {
    @Override
    public boolean equals(@Nullable Object other) {
      if (!(other instanceof Candidate that) || children.size() != that.children.size()) {
        return false;
      }
      for (int i = 0; i < children.size(); i++) {
        if (children.get(i) != that.children.get(i)) {
          return false;
        }
      }
      return Comparison.equal(node, that.node, true);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
