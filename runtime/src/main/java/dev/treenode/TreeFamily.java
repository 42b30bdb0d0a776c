package dev.treenode;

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
