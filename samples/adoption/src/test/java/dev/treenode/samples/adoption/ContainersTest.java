package dev.treenode.samples.adoption;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.adoption.Formula.Num;
import dev.treenode.samples.adoption.Formula.Pick;
import dev.treenode.samples.adoption.Formula.Product;
import dev.treenode.samples.adoption.Formula.Sum;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.Random;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.junit.jupiter.api.Test;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

class ContainersTest {
  private final Random random = new Random(1);

  @Test
  void aRewriteGivesWhatEachLibrarysOwnMappingGives() {
    for (int i = 0; i < 2000; i++) {
      Formula formula = formula(4);

      Formula next =
          FormulaTrees.of(formula).transformUp(Num.class, num -> new Num(num.value() + 1));

      Formula expected = incremented(formula);
      assertThat(next).isEqualTo(expected);
      assertThat(next.toString()).isEqualTo(expected.toString());
      assertThat(FormulaTrees.of(next).structurallyEquals(expected)).isTrue();
      assertThat(FormulaTrees.of(formula).transformUp(node -> node)).isSameInstanceAs(formula);
    }
  }

  private static Formula incremented(Formula formula) {
    if (formula instanceof Sum sum) {
      return new Sum(sum.terms().map(ContainersTest::incremented));
    } else if (formula instanceof Product product) {
      return new Product(product.factors().collect(ContainersTest::incremented));
    } else if (formula instanceof Pick pick) {
      PSortedMap<String, Formula> choices = pick.choices();
      for (var entry : pick.choices().entrySet()) {
        choices = choices.plus(entry.getKey(), incremented(entry.getValue()));
      }
      return new Pick(pick.key(), choices, pick.otherwise().map(ContainersTest::incremented));
    }
    return new Num(((Num) formula).value() + 1);
  }

  private Formula formula(int depth) {
    int count = random.nextInt(4);
    return switch (depth == 0 ? 0 : random.nextInt(4)) {
      case 0 -> new Num(random.nextInt(10));
      case 1 -> new Sum(Vector.fill(count, () -> formula(depth - 1)));
      case 2 ->
          new Product(FastList.newList(Vector.fill(count, () -> formula(depth - 1))).toImmutable());
      default ->
          new Pick(
              "a",
              TreePMap.<String, Formula>empty(Comparator.reverseOrder())
                  .plus("a", formula(depth - 1))
                  .plus("b", formula(depth - 1)),
              Option.when(count > 1, () -> formula(depth - 1)));
    };
  }
}
