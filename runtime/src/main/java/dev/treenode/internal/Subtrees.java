package dev.treenode.internal;

import dev.treenode.TreeNode;
import dev.treenode.spi.Comparison;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The node objects hashed so far, each with its hash and, if asked, the first that equals it. */
public final class Subtrees {
  private final IdentityTable<Subtree> byIdentity = new IdentityTable<>();
  private final Function<TreeNode<?>, @Nullable Object> finder = this::find;
  private final @Nullable Map<Subtree, Subtree> distinct;

  /** With {@code mergesEqual}, equal trees get the same {@link Subtree}. */
  public Subtrees(boolean mergesEqual) {
    distinct = mergesEqual ? new HashMap<>() : null;
  }

  /** Returns a tree's entry, after adding those of its subtrees that are missing. */
  public Subtree of(TreeNode<?> root) {
    Subtree known = find(root);
    return known == null ? StructuralHash.addAll(root, this) : known;
  }

  @Nullable Subtree find(TreeNode<?> node) {
    return byIdentity.get(node);
  }

  /**
   * Adds a node after the nodes inside it.
   *
   * @param serials a mix of their serial numbers, which keeps one collision of two leaves from
   *     recurring in all their ancestors
   */
  Subtree add(TreeNode<?> node, int hash, int serials) {
    Subtree added = new Subtree(node, hash, hash + serials);
    Subtree earlier = distinct == null ? null : distinct.putIfAbsent(added, added);
    Subtree subtree = earlier == null ? added : earlier;
    byIdentity.put(node, null, subtree);
    return subtree;
  }

  /** A tree whose subtrees are all known, so that a comparison never has to go into them. */
  @SuppressWarnings("InconsistentHashCode") // The bucket follows from the node's structure.
  public final class Subtree {
    public final TreeNode<?> node;
    public final int hash;
    final int serial = distinct == null ? 0 : distinct.size();
    private final int bucket;

    private Subtree(TreeNode<?> node, int hash, int bucket) {
      this.node = node;
      this.hash = hash;
      this.bucket = bucket;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Subtree that && Comparison.equalGiven(node, that.node, finder);
    }

    @Override
    public int hashCode() {
      return bucket;
    }
  }
}
