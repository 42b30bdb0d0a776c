package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.Walker;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes a tree to the normal form of a batch's rules, innermost first, in one traversal. It
 * recurses over the input, and leaves replacements and deep subtrees to a {@link Normalizer}.
 */
final class FusedPass extends ChildMapper {
  private final Kinds kinds;
  private final FusedRules rules;
  private @Nullable Normalizer normalizer;
  private @Nullable ChildCheck check;

  /** The settled children of the nodes being visited. */
  private @Nullable Object[] settled = new Object[32];

  private int size;

  FusedPass(Kinds kinds, FusedRules rules) {
    super(/* crossesFamilies= */ true);
    this.kinds = kinds;
    this.rules = rules;
  }

  TreeNode<?> run(TreeNode<?> tree) {
    try {
      return normalForm(tree, 0);
    } catch (RuntimeException e) {
      throw rules.blame(e);
    }
  }

  @Override
  public @Nullable Object visit(@Nullable TreeNode<?> node, int depth) {
    return node == null ? null : normalForm(node, depth);
  }

  private TreeNode<?> normalForm(TreeNode<?> node, int depth) {
    Kind kind = kinds.of(node);
    int first = size;
    TreeNode<?> result;
    if (depth >= Walker.RECURSION_LIMIT) {
      result = normalizer().settle(node);
    } else {
      TreeNode<?> rebuilt = node.treeMapChildren(this, depth + 1);
      result =
          rebuilt != node && hasUnseenChildren(node, rebuilt, kind, first)
              ? normalizer().settle(rebuilt)
              : settle(rebuilt, kind);
    }
    if (first == settled.length) {
      settled = Arrays.copyOf(settled, 2 * first);
    }
    settled[first] = result;
    size = first + 1;
    return result;
  }

  private TreeNode<?> settle(TreeNode<?> node, Kind kind) {
    if (kind.rules.length == 0) {
      return node;
    }
    long changesBefore = rules.changes();
    TreeNode<?> result = rules.applyFirst(node, kind);
    return rules.changes() == changesBefore ? result : normalizer().settleInPlaceOf(node, result);
  }

  private boolean hasUnseenChildren(TreeNode<?> node, TreeNode<?> rebuilt, Kind kind, int first) {
    if (check == null) {
      check = new ChildCheck();
    }
    return !check.holds(rebuilt, kind, settled, first, size) && FusedRules.differs(node, rebuilt);
  }

  private Normalizer normalizer() {
    if (normalizer == null) {
      normalizer = new Normalizer(kinds, rules);
    }
    return normalizer;
  }
}
