package dev.treenode.walk;

import dev.treenode.TreeNode;
import dev.treenode.TreeView;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.Hasher;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.Root;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A tree as a map key: equal by {@link TreeView#structurallyEquals}, with {@link
 * TreeView#structuralHash} as its hash. Unlike those methods, it hashes a shared object once, and
 * compares a pair of them once.
 *
 * @param <T> the type of the node
 */
public abstract sealed class StructuralKey<T> {
  private StructuralKey() {}

  /** Returns the key of one tree. For the keys of many of its subtrees, use a {@link Table}. */
  public static <T extends TreeNode<?>> StructuralKey<T> of(T node) {
    return keyOf(node.treeNodeRoot(), Hasher.remembering(each -> {}), null);
  }

  /** As {@link #of(TreeNode)}, for the view of a node without the supertype. */
  public static <N> StructuralKey<N> of(TreeView<? extends N> view) {
    return keyOf(view.treeNodeRoot(), Hasher.remembering(each -> {}), null);
  }

  @SuppressWarnings("unchecked") // The node is a T.
  private static <T> StructuralKey<T> keyOf(Root root, Hasher hasher, @Nullable Table table) {
    Hasher.Hashed hashed = hasher.add(root.type(), root.node());
    Object first = table == null ? null : table.representatives.get(root.node());
    return (StructuralKey<T>)
        new Key(
            root,
            hashed.hash(),
            hashed.fingerprint(),
            table == null ? null : table.identity,
            first == null ? root.node() : first);
  }

  /** Returns the node that this key was made for. */
  public abstract T node();

  /** A hash map keeps colliding keys in a sorted tree only if their class compares with itself. */
  private static final class Key extends StructuralKey<Object> implements Comparable<Key> {
    private final Root root;
    private final int hash;
    private final long fingerprint;

    /** Stands for the {@link Table} that made this key, without keeping it alive. */
    private final @Nullable Object table;

    /** Within one table, the same object for all equal trees. */
    private final Object representative;

    Key(Root root, int hash, long fingerprint, @Nullable Object table, Object representative) {
      this.root = root;
      this.hash = hash;
      this.fingerprint = fingerprint;
      this.table = table;
      this.representative = representative;
    }

    @Override
    public Object node() {
      return root.node();
    }

    @Override
    public int compareTo(Key other) {
      return Long.compare(fingerprint, other.fingerprint);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      if (!(other instanceof Key that) || hash != that.hash || fingerprint != that.fingerprint) {
        return false;
      }
      return (table != null && table == that.table)
          ? representative == that.representative
          : Comparison.equalSharing(root.type(), representative, that.representative, each -> null);
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public String toString() {
      return TreeView.ofRoot(root).nodeName() + "#" + Integer.toHexString(hash);
    }
  }

  /**
   * Makes keys that share their work: each node object is read once, and two of its keys compare in
   * constant time. A table holds on to the nodes that it has seen, and is for one thread.
   */
  public static final class Table {
    private final Object identity = new Object();
    private final Hasher hasher = Hasher.remembering(this::add);

    /** For each object, the first that was equal to it. */
    private final IdentityTable<Object> representatives = new IdentityTable<>();

    private final Map<Long, List<Object>> byFingerprint = new HashMap<>();

    /** Creates an empty table. */
    public Table() {}

    /** Returns the key of a tree, after working out those of all its subtrees. */
    public <T extends TreeNode<?>> StructuralKey<T> keyOf(T node) {
      return StructuralKey.keyOf(node.treeNodeRoot(), hasher, this);
    }

    /** As {@link #keyOf(TreeNode)}, for the view of a node without the supertype. */
    public <N> StructuralKey<N> keyOf(TreeView<? extends N> view) {
      return StructuralKey.keyOf(view.treeNodeRoot(), hasher, this);
    }

    /** Adds an object after those inside it, so that no comparison has to go further down. */
    private void add(Hasher.Hashed added) {
      Object value = added.value();
      List<Object> alike =
          byFingerprint.computeIfAbsent(added.fingerprint(), key -> new ArrayList<>(1));
      for (Object earlier : alike) {
        if (Comparison.equalSharing(added.shape(), value, earlier, representatives::get)) {
          representatives.put(value, null, earlier);
          return;
        }
      }
      alike.add(value);
      representatives.put(value, null, value);
    }
  }
}
