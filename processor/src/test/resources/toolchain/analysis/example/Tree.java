package example;

import dev.treenode.TreeNodeClass;
import org.jspecify.annotations.Nullable;

@TreeNodeClass
public sealed interface Tree<T> extends TreeOps<T> {
  record Leaf<T>(T value) implements Tree<T> {}

  @TreeNodeClass
  record Fork<T>(Tree<T> left, @Nullable Tree<T> right) implements Tree<T>, TreeForkOps<T> {}
}
