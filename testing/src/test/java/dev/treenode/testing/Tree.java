package dev.treenode.testing;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** A family that passes its type argument through. */
@TreeNodeClass
public sealed interface Tree<T> extends TreeOps<T> {
  record Leaf<T>(T value, List<T> more) implements Tree<T> {}

  record Fork<T>(Tree<T> left, List<Tree<T>> rest) implements Tree<T> {}
}
