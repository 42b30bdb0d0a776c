package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.num;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Located;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Var;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StructuralKeyTest {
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
}
