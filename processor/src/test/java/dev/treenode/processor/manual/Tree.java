package dev.treenode.processor.manual;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Tree<T> extends TreeOps<T> {
  record Leaf<T>(T value) implements Tree<T> {}

  record Fork<T>(Tree<T> left, Tree<T> right) implements Tree<T> {}
}
