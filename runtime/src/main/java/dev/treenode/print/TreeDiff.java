package dev.treenode.print;

import dev.treenode.TreeView;
import dev.treenode.internal.text.DiffView;
import dev.treenode.internal.text.Difference;
import java.util.Optional;

/** The first place, in declaration order, where two trees differ. */
public final class TreeDiff {
  private final Difference first;

  private TreeDiff(Difference first) {
    this.first = first;
  }

  /**
   * Compares two trees, and returns nothing if they are {@linkplain TreeView#structurallyEquals
   * structurally equal}. Subtrees that they share are not entered.
   */
  public static Optional<TreeDiff> between(TreeView<?> before, TreeView<?> after) {
    return Difference.first(before.treeNodeRoot(), after.treeNodeRoot(), /* withMetadata= */ false)
        .map(TreeDiff::new);
  }

  /** As {@link #between}, but origins, tags and other metadata count too. */
  public static Optional<TreeDiff> includingMetadata(TreeView<?> before, TreeView<?> after) {
    return Difference.first(before.treeNodeRoot(), after.treeNodeRoot(), /* withMetadata= */ true)
        .map(TreeDiff::new);
  }

  /**
   * Returns the way from the root to the value that differs, such as {@code left.args[1].value}. It
   * is empty when the roots are of different classes. Where it ends at a node, a cursor can follow
   * it.
   */
  public String path() {
    return first.path().toString();
  }

  /** Returns the first tree's innermost node that is, or holds, the value that differs. */
  public TreeView<?> before() {
    return TreeView.ofRoot(first.enclosingNodes(1).get(0).before());
  }

  /** Returns the node that stands in the place of {@link #before()} in the second tree. */
  public TreeView<?> after() {
    return TreeView.ofRoot(first.enclosingNodes(1).get(0).after());
  }

  /**
   * Returns the path, the two values, and at most 40 lines of the trees around them, with {@code -}
   * before each line that went and {@code +} before each that came.
   */
  @Override
  public String toString() {
    return DiffView.of(first);
  }
}
