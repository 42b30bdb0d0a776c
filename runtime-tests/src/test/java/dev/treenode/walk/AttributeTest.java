package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.num;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Var;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AttributeTest {
  private static final Attribute<Term, Boolean> CONSTANT =
      Attribute.define(
          (node, self) -> !(node instanceof Var) && node.children().stream().allMatch(self::of));

  private final List<Term> computed = new ArrayList<>();
  private final Attribute<Term, Object> recording =
      Attribute.define(
          (node, self) -> {
            computed.add(node);
            return null;
          });

  @Test
  void aValueComesFromThoseOfTheChildren() {
    assertThat(CONSTANT.of(new Add(num(1), new Neg(num(2))))).isTrue();
    assertThat(CONSTANT.of(new Add(num(1), new Neg(X)))).isFalse();
    assertThat(CONSTANT.of(Terms.doubled(num(1)))).isTrue();
  }

  @Test
  void afterARewriteOnlyTheNewNodesAreComputed() {
    Term tree = new Add(new Neg(num(1)), X);
    assertThat(recording.of(tree)).isNull();
    assertThat(recording.of(tree)).isNull();
    assertThat(computed).hasSize(4);
    Term rewritten = tree.transformUp(Var.class, var -> Y);
    recording.of(rewritten);
    assertThat(computed.subList(4, computed.size())).containsExactly(Y, rewritten).inOrder();
  }

  @Test
  void equalNodesAreComputedApart() {
    recording.of(new Add(num(1), num(1)));
    assertThat(computed).hasSize(3);
  }

  @Test
  void aFailureIsNotCached() {
    int[] divisor = {0};
    Attribute<Term, Integer> quotient = Attribute.define((node, self) -> 6 / divisor[0]);
    assertThrows(ArithmeticException.class, () -> quotient.of(X));
    divisor[0] = 2;
    assertThat(quotient.of(X)).isEqualTo(3);
  }

  @Test
  void threadsAgreeOnOneValue() {
    Attribute<Term, Object> token = Attribute.define((node, self) -> new Object());
    Term tree = Terms.wrap(X, 5_000, Neg::new);
    assertThat(IntStream.range(0, 8).parallel().mapToObj(i -> token.of(tree)).distinct())
        .hasSize(1);
  }

  @Test
  void aTreeIsNotKeptAlive() {
    WeakReference<Term> tree = askAboutATree();
    for (int i = 0; i < 10 && tree.get() != null; i++) {
      System.gc();
    }
    assertThat(tree.get()).isNull();
  }

  private static WeakReference<Term> askAboutATree() {
    Term tree = new Neg(num(1));
    assertThat(CONSTANT.of(tree)).isTrue();
    return new WeakReference<>(tree);
  }
}
