package dev.treenode;

import dev.treenode.internal.text.Labels;
import dev.treenode.print.PrintOptions;
import dev.treenode.spi.Root;
import org.jspecify.annotations.Nullable;

/**
 * The {@link TreeView} of a node that lacks the generated supertype, and the base of {@link
 * AllFamiliesView}.
 */
class View<N> implements TreeView<N> {
  private final Root root;

  View(Root root) {
    this.root = root;
  }

  @Override
  public final Root treeNodeRoot() {
    return root;
  }

  @Override
  public final String nodeName() {
    return Labels.name(root.type(), root.node());
  }

  @Override
  public final String simpleString() {
    return Labels.of(root.type(), root.node(), PrintOptions.Label.SIMPLE);
  }

  @Override
  public final String verboseString() {
    return Labels.of(root.type(), root.node(), PrintOptions.Label.VERBOSE);
  }

  @Override
  public final String verboseStringWithSuffix() {
    return Labels.of(root.type(), root.node(), PrintOptions.Label.VERBOSE_WITH_SUFFIX);
  }

  /** Returns whether the other is the same kind of view of the same object. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof View<?> that
        && root.node() == that.root.node()
        && root.edges() == that.root.edges();
  }

  @Override
  public final int hashCode() {
    return System.identityHashCode(root.node());
  }

  @Override
  public final String toString() {
    return simpleString();
  }
}
