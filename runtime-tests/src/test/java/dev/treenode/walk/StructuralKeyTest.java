package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.num;

import dev.treenode.Meta;
import dev.treenode.NotChild;
import dev.treenode.Origin;
import dev.treenode.TreeNodeClass;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Located;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Var;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class StructuralKeyTest {
  @TreeNodeClass
  sealed interface Odd extends StructuralKeyTestOddOps {
    record Leaf(String name) implements Odd {}

    record Quoted(@NotChild Object payload) implements Odd {}

    record Counted(Odd left, Odd right, AtomicInteger constructions) implements Odd {
      public Counted {
        constructions.incrementAndGet();
      }
    }

    record Copying(Leaf leaf) implements Odd {
      @Override
      public Leaf leaf() {
        return new Leaf(leaf.name());
      }
    }
  }

  @Test
  void countsCommonSubexpressions() {
    Term tree = call("f", new Add(X, num(1)), new Neg(new Add(X, num(1))));
    StructuralKey.Table table = new StructuralKey.Table();
    Map<StructuralKey<Term>, Integer> uses = new HashMap<>();
    tree.foreach(node -> uses.merge(table.keyOf(node), 1, Integer::sum));
    assertThat(uses.get(table.keyOf(new Add(X, num(1))))).isEqualTo(2);

    assertThat(uses.get(StructuralKey.of(new Add(X, num(1))))).isEqualTo(2);
    assertThat(uses).hasSize(5);
  }

  @Test
  void treesWithOneHashAreToldApart() {
    StructuralKey.Table table = new StructuralKey.Table();
    Term a = new Neg(new Var("Aa"));
    Term b = new Neg(new Var("BB"));
    assertThat(a.structuralHash()).isEqualTo(b.structuralHash());
    assertThat(table.keyOf(a)).isNotEqualTo(table.keyOf(b));
    assertThat(StructuralKey.of(a)).isNotEqualTo(table.keyOf(b));
  }

  @Test
  void aKeyIgnoresMetaAndKeepsItsOwnNode() {
    StructuralKey.Table table = new StructuralKey.Table();
    Term first = new Located(X, Meta.NONE);
    Term second = new Located(X, Meta.of(Origin.NONE.withPosition(2, 0)));
    assertThat(table.keyOf(first)).isEqualTo(table.keyOf(second));
    assertThat(table.keyOf(second).node()).isSameInstanceAs(second);
  }

  @Test
  void aTableBuildsNoNode() {
    AtomicInteger constructions = new AtomicInteger();
    Odd tree = new Odd.Counted(new Odd.Leaf("a"), new Odd.Leaf("a"), constructions);
    assertThat(new StructuralKey.Table().keyOf(tree).hashCode()).isEqualTo(tree.structuralHash());
    assertThat(constructions.get()).isEqualTo(1);
  }

  @Test
  void nodesInDataAndBehindCopyingAccessorsAreCompared() {
    List<Function<Odd.Leaf, Odd>> holders =
        List.of(Odd.Quoted::new, leaf -> new Odd.Quoted(List.of(leaf)), Odd.Copying::new);
    StructuralKey.Table table = new StructuralKey.Table();
    for (Function<Odd.Leaf, Odd> holder : holders) {
      StructuralKey<Odd> key = table.keyOf(holder.apply(new Odd.Leaf("Aa")));
      assertThat(table.keyOf(holder.apply(new Odd.Leaf("Aa")))).isEqualTo(key);
      assertThat(table.keyOf(holder.apply(new Odd.Leaf("BB")))).isNotEqualTo(key);
    }
  }
}
