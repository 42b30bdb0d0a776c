package generic_roots;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Optional;

@TreeNodeClass
sealed interface Tree<T extends Comparable<T>> extends TreeOps<T> {
  record Leaf<T extends Comparable<T>>(T value) implements Tree<T> {}

  @TreeNodeClass
  sealed interface Inner<I extends Comparable<I>> extends Tree<I>, TreeInnerOps<I> {}

  @TreeNodeClass
  record Fork<R extends Comparable<R>, C>(C label, List<Tree<R>> children)
      implements Inner<R>, TreeForkOps<R, C> {}
}

@TreeNodeClass
sealed interface Typed<T> extends TypedOps<T> {
  @TreeNodeClass
  record Lit(int value) implements Typed<Integer>, TypedLitOps {}

  record IsZero(Typed<Integer> operand) implements Typed<Boolean> {}

  @TreeNodeClass
  record If<T>(Typed<Boolean> test, Typed<T> then) implements Typed<T>, TypedIfOps<T> {}
}

@TreeNodeClass
sealed interface Bare<T> extends BareOps {
  record Text() implements Bare<String> {}
}

@TreeNodeClass
sealed interface Swapped<A, B> extends SwappedOps<A, B> {
  record Both<X, Y>(Y first, X second, Optional<Swapped<Y, X>> next) implements Swapped<Y, X> {}
}

@TreeNodeClass
record Rose<T>(T value, List<Rose<T>> children) implements RoseOps<T> {}

interface Open<T> extends TreeNode<Open<T>> {}

@TreeNodeClass
record Wrap<U>(Optional<Open<U>> inner) implements Open<U>, WrapOps<U> {}

public class Check {
  public static void run() {
    Tree<String> tree = new Tree.Fork<>(1, List.<Tree<String>>of(new Tree.Leaf<>("a")));
    List<Tree<String>> children = tree.children();
    Laws.hold(tree, children.size());
    Typed<Integer> typed = new Typed.If<>(new Typed.IsZero(new Typed.Lit(0)), new Typed.Lit(1));
    List<Typed<?>> mixed = typed.children();
    assertThat(mixed).hasSize(2);
    Laws.hold(typed);
    Laws.hold(new Bare.Text(), 0);
    Swapped<String, Integer> swapped = new Swapped.Both<>("a", 1, Optional.empty());
    List<Swapped<String, Integer>> none = swapped.children();
    assertThat(none).isEmpty();
    Rose<String> rose = new Rose<>("a", List.of(new Rose<>("b", List.of())));
    assertThat(rose.map(each -> each.value().length())).containsExactly(1, 1);
    Laws.hold(new Wrap<String>(Optional.of(new Wrap<>(Optional.empty()))), 1);
  }
}
