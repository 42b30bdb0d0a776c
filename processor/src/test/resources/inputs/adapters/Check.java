package adapters;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;
import java.util.function.Supplier;

@TreeNodeClass(adapters = Adapters.class)
sealed interface Expr extends ExprOps {}

record Lit(int value) implements Expr {}

record Call(Seq<Expr> args, Seq<String> names) implements Expr {}

record Lazy(Supplier<? extends Expr> body) implements Expr {}

record Grid(List<Seq<Seq<Lit>>> cells) implements Expr {}

final class Seq<T> {
  final String label;
  final Object[] items;

  Seq(String label, Object... items) {
    this.label = label;
    this.items = items;
  }
}

final class Adapters {
  @SuppressWarnings("unchecked")
  static <T> List<T> unwrap(Seq<T> seq) {
    return (List<T>) List.of(seq.items);
  }

  static <T> Seq<T> wrap(Seq<T> old, List<T> parts) {
    return new Seq<>(old.label, parts.toArray());
  }

  static <T> T unwrapLazy(Supplier<? extends T> lazy) {
    return lazy.get();
  }

  static <T> Supplier<T> wrapLazy(T value) {
    return () -> value;
  }
}

class Sum implements ExprFolder<Integer> {
  public Integer foldLit(Lit lit) {
    return lit.value();
  }

  public Integer foldCall(Call call, List<Integer> args) {
    return args.stream().mapToInt(each -> each).sum();
  }

  public Integer foldLazy(Lazy lazy, Integer body) {
    return body;
  }

  public Integer foldGrid(Grid grid, List<List<List<Integer>>> cells) {
    return cells.get(0).get(0).get(0);
  }
}

public class Check {
  public static void run() {
    Expr two = new Lit(2);
    Expr grid = new Grid(List.of(new Seq<>("rows", new Seq<>("row", new Lit(3)))));
    Call call = new Call(new Seq<>("args", new Lit(1), new Lazy(() -> two), grid), null);

    assertThat(call.collect(Lit.class, Lit::value)).containsExactly(1, 2, 3).inOrder();
    assertThat(call.transformUp(node -> node)).isSameInstanceAs(call);
    Call next = (Call) call.transformUp(Lit.class, lit -> new Lit(lit.value() + 1));
    assertThat(next.args().label).isEqualTo("args");
    assertThat(new Sum().fold(next)).isEqualTo(9);
    Expr back = next.transformDown(Lit.class, lit -> new Lit(lit.value() - 1));
    assertThat(back.structurallyEquals(call)).isTrue();
    assertThat(back.structuralHash()).isEqualTo(call.structuralHash());
    assertThat(next.structurallyEquals(call)).isFalse();
    assertThat(call.treeString().lines().map(line -> line.replaceAll("^\\W+", "")).toList())
        .containsExactly("Call", "Lit 1", "Lazy", "Lit 2", "Grid", "Lit 3")
        .inOrder();
    assertThat(call.toJSON()).contains("\"args\":[0,1,2]");
    assertThat(Laws.refusal(() -> grid.mapChildren(child -> call)))
        .isEqualTo("Cannot set Grid.cells[0][0][0]: expected Lit, but got Call");

    Expr deep = two;
    for (int i = 0; i < 50_000; i++) {
      deep = new Call(new Seq<>("args", deep), null);
    }
    Expr copy = deep.transformUp(Lit.class, lit -> new Lit(2));
    assertThat(copy != deep && copy.structurallyEquals(deep)).isTrue();
    assertThat(copy.structuralHash()).isEqualTo(deep.structuralHash());
    assertThat(new Sum().fold(copy)).isEqualTo(2);
  }
}
