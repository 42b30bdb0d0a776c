package example;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass
public sealed interface Typed<T> extends TypedOps<T> {
  record Num<V extends Number & Comparable<V>>(V value) implements Typed<V> {}

  record Sum(List<? extends Typed<Integer>> terms) implements Typed<Integer> {}
}
