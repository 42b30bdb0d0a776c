package hidden_generics;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Optional;

record Leaf<T>(T value) implements Tree<T> {}

@TreeNodeClass
sealed interface Middle<T> extends Tree<T>, MiddleOps<T> {}

@TreeNodeClass
record Mapped<A, T, B extends List<T>>(A extra, B values, Middle<T> next, Tree<T>[] rest)
    implements Middle<T>, MappedOps<A, T, B> {}

@TreeNodeClass
record Fixed(Tree<String> child) implements Open<String>, FixedOps {}

@TreeNodeClass
sealed interface Self<S extends Self<S>> extends SelfOps<S> {}

record Point(Optional<Point> next) implements Self<Point> {}

@TreeNodeClass
sealed interface Two<A, B extends A> extends TwoOps<A, B> {}

record Same<X, Y extends X>(X x, Y y, List<Two<X, Y>> rest) implements Two<X, Y> {}

@TreeNodeClass
sealed interface Ordered<T extends Comparable<? super T>> extends OrderedOps<T> {}

record Strict<T extends Comparable<T>>(T value, Optional<Ordered<T>> next) implements Ordered<T> {}

@TreeNodeClass
record Pairs<K, V>(K key, V value, List<Pairs<V, K>> flipped) implements PairsOps<K, V> {}

public class Check {
  public static void run() {
    Tree<String> leaf = new Leaf<>("a");
    Laws.hold(new Fixed(leaf), 1);
    Laws.hold(
        new Mapped<>(
            1, List.of("a"), new Mapped<Long, String, List<String>>(2L, null, null, null), null),
        1);
    Laws.hold(new Point(Optional.of(new Point(Optional.empty()))), 1);
    Laws.hold(new Same<Number, Integer>(1, 2, List.of()), 0);
    Laws.hold(new Strict<String>("a", Optional.empty()), 0);
    Laws.hold(new Pairs<>(1, "a", List.of(new Pairs<String, Integer>("b", 2, List.of()))), 1);
  }
}
