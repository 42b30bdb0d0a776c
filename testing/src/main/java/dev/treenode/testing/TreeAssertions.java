package dev.treenode.testing;

import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import dev.treenode.print.PrintOptions;
import dev.treenode.print.TreeDiff;
import dev.treenode.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.opentest4j.AssertionFailedError;

/**
 * Assertions on trees, which are safe at any depth. Each throws an {@link AssertionFailedError}.
 * Where two trees differ it holds both drawings, which IDEs show side by side.
 */
public final class TreeAssertions {
  private static final PrintOptions DRAWING =
      PrintOptions.DEFAULT
          .withSlotNames(PrintOptions.SlotNames.WHERE_NEEDED)
          .withMaxLength(100_000);

  private TreeAssertions() {}

  /** Asserts that two trees are structurally equal, and shows the first difference if not. */
  public static void assertTreeEquals(TreeView<?> expected, TreeView<?> actual) {
    assertEqual("The trees differ.", expected, actual);
  }

  /** Asserts that one application of a rule changes a tree into one that equals another. */
  public static <N> void assertRewrites(Rule<?> rule, TreeView<N> tree, TreeView<?> expected) {
    TreeView<N> result = apply(rule, tree);
    if (isSameTree(tree, result)) {
      throw new AssertionFailedError(
          "The rule " + rule.name() + " left the tree as it was.", draw(expected), draw(tree));
    }
    assertEqual("The rule " + rule.name() + " gave another tree.", expected, result);
  }

  /** Asserts that a rule declines, which it does by returning the very same tree. */
  public static <N> void assertLeaves(Rule<?> rule, TreeView<N> tree) {
    TreeView<N> result = apply(rule, tree);
    assertEqual("The rule " + rule.name() + " changed the tree.", tree, result);
    if (!isSameTree(tree, result)) {
      throw new AssertionFailedError(
          "The rule " + rule.name() + " built an equal tree. To decline, it returns its argument.");
    }
  }

  /**
   * Asserts that traversals reach every node that reflection finds in a tree, such as one in a
   * component of type {@code Object}. A {@code Meta} and what is marked {@code @NotChild} are
   * passed over.
   *
   * @param ignoredFields further fields to pass over, such as {@code "Scope.cache"}
   */
  public static void assertNoHiddenNodes(TreeView<?> tree, String... ignoredFields) {
    Optional<String> hidden = HiddenNodes.in(tree, Set.copyOf(List.of(ignoredFields)));
    if (hidden.isPresent()) {
      throw new AssertionFailedError(
          hidden.get() + ". Declare it with a node's type, or mark it @NotChild.");
    }
  }

  private static <N> TreeView<N> apply(Rule<?> rule, TreeView<N> tree) {
    return TreeFamily.containing(tree).of(rule.apply(tree));
  }

  private static boolean isSameTree(TreeView<?> a, TreeView<?> b) {
    return a.rootAs(Object.class) == b.rootAs(Object.class);
  }

  private static void assertEqual(String problem, TreeView<?> expected, TreeView<?> actual) {
    Optional<TreeDiff> diff = TreeDiff.between(expected, actual);
    if (diff.isPresent()) {
      throw new AssertionFailedError(problem + " " + diff.get(), draw(expected), draw(actual));
    }
  }

  static String draw(TreeView<?> tree) {
    return tree.treeString(DRAWING);
  }
}
