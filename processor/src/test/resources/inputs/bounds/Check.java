package bounds;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Optional;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

interface Marked {}

record Mark() implements Expr, Marked {}

@TreeNodeClass
record Lit<V extends Number & Comparable<V>>(V v) implements Expr, LitOps<V> {}

@TreeNodeClass
record Call(List<? extends Expr> args) implements Expr, CallOps {}

@TreeNodeClass
record Box<E extends Expr>(E one, List<E> many, E[] array) implements Expr, BoxOps<E> {}

record Both<E extends Marked & Expr>(E child) implements Expr {}

record Chained<A extends Expr, B extends A>(B child, Optional<? extends List<? extends B>> more)
    implements Expr {}

record Pair<A, B>(A first, B second) {}

record Bounded<E extends Expr>(E child) {}

record Paired(Pair<String, Expr> named, Pair<Expr, Pair<Expr, Integer>> nested, Bounded<?> any)
    implements Expr {}

record Loose(TreeNode<Expr> child) implements Expr {}

public class Check {
  public static void run() {
    Lit<Integer> one = new Lit<>(0).withV(1);
    Mark mark = new Mark();
    Laws.hold(new Call(List.of(one, mark)).withArgs(List.of(one)), 1);
    Laws.hold(new Box<>(mark, List.of(mark), new Mark[] {mark}), 3);
    Laws.hold(new Both<>(mark), 1);
    Laws.hold(new Chained<Expr, Mark>(mark, Optional.of(List.of(mark))), 2);
    Laws.hold(
        new Paired(new Pair<>("a", one), new Pair<>(one, new Pair<>(mark, 2)), new Bounded<>(mark)),
        4);
    Laws.hold(new Loose(one), 1);
    assertThat(Laws.refusal(() -> new Both<>(mark).withNewChildren(List.of(one))))
        .contains("expected Marked, but got Lit");
  }
}
