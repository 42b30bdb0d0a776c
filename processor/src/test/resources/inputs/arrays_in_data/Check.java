package arrays_in_data;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.rules.*;
import java.util.*;
import java.util.function.IntFunction;

public class Check {
  record Dims(int[] sizes) {}
  record Nested(String name, List<Optional<Dims>> all) {}
  record Box<T>(T value) {}
  record Chain(byte[] bytes, Chain next) {}
  sealed interface Blob {}
  record Bytes(byte[][] rows) implements Blob {}
  record Hole(Op op) implements Blob {}
  record Lenient(int[] values) {
    @Override public boolean equals(Object other) { return other instanceof Lenient; }
    @Override public int hashCode() { return 0; }
  }
  record Named(int[] values) {
    @Override public String toString() { return "named"; }
  }

  @TreeNodeClass
  sealed interface Op extends CheckOpOps {
    record Input(Dims dims) implements Op {}
    record Deep(Nested nested, Set<Dims> set, Map<String, Dims> map) implements Op {}
    record Boxed(Box<Object> box) implements Op {}
    record Chained(Chain chain) implements Op {}
    record Either(Blob blob) implements Op {}
    record Own(Lenient lenient, Named named) implements Op {}
  }

  public static void run() {
    List<IntFunction<Op>> makers = List.of(
        n -> new Op.Input(dims(n)),
        n -> new Op.Deep(new Nested("a", List.of(Optional.of(dims(n)))), Set.of(dims(1), dims(2)), Map.of()),
        n -> new Op.Deep(null, Set.of(dims(n), dims(9)), Map.of("k", dims(1))),
        n -> new Op.Boxed(new Box<>(new Box<>(List.of(new long[] {n})))),
        n -> new Op.Chained(chain(50_000, n)),
        n -> new Op.Either(new Bytes(new byte[][] {{(byte) n}})),
        n -> new Op.Own(new Lenient(new int[] {new Object().hashCode()}), new Named(new int[] {n})));
    for (IntFunction<Op> make : makers) {
      assertThat(make.apply(3).structurallyEquals(make.apply(3))).isTrue();
      assertThat(make.apply(3).structuralHash()).isEqualTo(make.apply(3).structuralHash());
      assertThat(make.apply(3).structurallyEquals(make.apply(4))).isFalse();
      assertThat(make.apply(3).structuralHash()).isNotEqualTo(make.apply(4).structuralHash());
    }

    assertThat(new Op.Input(dims(3)).simpleString()).isEqualTo("Input Dims([3, 1])");
    assertThat(new Op.Input(dims(3)).toJSON()).contains("[3,1]");
    assertThat(new Op.Own(null, new Named(new int[0])).simpleString()).isEqualTo("Own named");
    // A record that holds no array is left to its own methods.
    assertThat(new Op.Boxed(new Box<>("text")).simpleString()).isEqualTo("Boxed Box[value=text]");
    assertThat(new Op.Boxed(new Box<>("text")).structurallyEquals(new Op.Boxed(new Box<>(new int[0])))).isFalse();

    Op sorted = RuleExecutor.<Op>of(Batch.fixedPoint("Sort", Rule.bottomUp("Sort", Op.Input.class,
            input -> new Op.Input(new Dims(Arrays.stream(input.dims().sizes()).sorted().toArray())))))
        .execute(new Op.Input(dims(3)));
    assertThat(sorted.simpleString()).isEqualTo("Input Dims([1, 3])");
  }

  static Dims dims(int first) {
    return new Dims(new int[] {first, 1});
  }

  static Chain chain(int length, int last) {
    Chain chain = new Chain(new byte[] {(byte) last}, null);
    for (int i = 0; i < length; i++) {
      chain = new Chain(new byte[0], chain);
    }
    return chain;
  }
}
