package dev.treenode.core;

import dev.treenode.TreeNodeClass;

/** A generic family whose records pass its parameter through. */
@TreeNodeClass
public sealed interface Tree<T> extends TreeOps<T> {
  record Leaf<T>(T value) implements Tree<T> {}

  @TreeNodeClass
  record Fork<U>(Tree<U> left, Tree<U> right) implements Tree<U>, TreeForkOps<U> {}
}
