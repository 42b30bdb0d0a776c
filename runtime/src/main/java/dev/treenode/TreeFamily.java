package dev.treenode;

import dev.treenode.grammar.Grammar;
import dev.treenode.grammar.TreeOrder;
import dev.treenode.spi.Family;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.util.List;
import java.util.Objects;

/**
 * A root type together with all the nodes below it. The generated {@code XTrees.family()} returns
 * one, for code that is written once for many families.
 *
 * @param <N> the root type
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on methods.
public final class TreeFamily<N> {
  private final Family description;

  /**
   * For generated code.
   *
   * @hidden
   */
  public TreeFamily(Family description) {
    this.description = description;
  }

  /** Returns the family of a tree's root. An open family has no {@code XTrees} to ask. */
  public static <N> TreeFamily<N> containing(TreeView<N> tree) {
    return new TreeFamily<>(tree.treeNodeRoot().type().family());
  }

  /** Returns the view of a tree. A node that has the supertype is its own view. */
  @SuppressWarnings("unchecked") // The node is an N.
  public TreeView<N> of(N root) {
    return (TreeView<N>)
        TreeView.ofRoot(new Root(description.typeOf(Objects.requireNonNull(root, "root")), root));
  }

  /** Returns the class of the root type. */
  public Class<?> rootType() {
    return description.rootType();
  }

  /** Returns the family's records and enums, apart from those below a non-sealed branch. */
  public List<Class<?>> nodeClasses() {
    return description.types().stream().<Class<?>>map(NodeType::type).toList();
  }

  /** Returns what each node holds, and the means to take any apart and build one. */
  public Grammar grammar() {
    return new Grammar(description);
  }

  /** Returns a total order on trees, which ties those that are structurally equal. */
  public TreeOrder<N> comparator() {
    return new TreeOrder<>(description);
  }

  /**
   * Returns this family as the engines take it.
   *
   * @hidden
   */
  public Family description() {
    return description;
  }

  /** Returns the name of the root type. */
  @Override
  public String toString() {
    return rootType().getName();
  }
}
