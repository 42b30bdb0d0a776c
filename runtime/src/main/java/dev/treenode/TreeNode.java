package dev.treenode;

import dev.treenode.internal.text.DefaultLabel;
import dev.treenode.spi.Root;
import dev.treenode.spi.SelfDescribing;

/**
 * A node that is its own {@link TreeView}, so that every operation is a method of the node. Do not
 * implement this by hand: see {@link TreeNodeClass}.
 *
 * @param <N> the root type of the family
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on methods.
public interface TreeNode<N extends TreeNode<N>> extends TreeView<N>, SelfDescribing {
  /**
   * Returns the record's name less a trailing {@code Exec}, or the constant's. May be overridden.
   */
  @Override
  default String nodeName() {
    return treeNodeType().nodeName(this);
  }

  /** Returns this node's name and data on one line, such as {@code Lit 1}. May be overridden. */
  @Override
  default String simpleString() {
    return DefaultLabel.of(treeNodeType(), this);
  }

  /** Returns the label in {@link #treeString()}; by default the simple one. May be overridden. */
  @Override
  default String verboseString() {
    return simpleString();
  }

  /** Returns the fullest label; by default the verbose one. May be overridden. */
  @Override
  default String verboseStringWithSuffix() {
    return verboseString();
  }

  /**
   * Returns this node as the engines take it.
   *
   * @hidden
   */
  @Override
  default Root treeNodeRoot() {
    return new Root(treeNodeType(), this);
  }
}
