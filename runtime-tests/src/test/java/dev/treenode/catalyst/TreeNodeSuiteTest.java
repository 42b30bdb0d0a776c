package dev.treenode.catalyst;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.print.Trees.call;
import static dev.treenode.print.Trees.lit;
import static dev.treenode.print.Trees.nest;

import com.google.common.collect.Lists;
import dev.treenode.print.Expr;
import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Call;
import dev.treenode.print.Expr.Case;
import dev.treenode.print.Expr.Lit;
import dev.treenode.print.Expr.Pairs;
import dev.treenode.print.Expr.Ref;
import dev.treenode.print.Expr.Struct;
import dev.treenode.print.Plan;
import dev.treenode.print.Plan.Expand;
import dev.treenode.print.PrintOptions;
import dev.treenode.print.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Counterparts of the cases in Spark's TreeNodeSuite. Those on origins and tags are in the meta
 * package, and those on alternatives in {@link MultiTransformTest}.
 */
class TreeNodeSuiteTest {
  record Udf(Map<String, Object> config) {}

  private final Expr minus = call("-", lit(3), lit(4));
  private final Expr tree = call("+", lit(1), call("*", lit(2), minus));
  private final StringBuilder seen = new StringBuilder();

  private Expr see(Expr node) {
    seen.append(node.productElement(0));
    return node;
  }

  private static Expr replace(Expr tree, Object from, Object to) {
    return tree.transform(Lit.class, leaf -> leaf.value().equals(from) ? lit(to) : leaf);
  }

  @Test
  void theRootCanChange() {
    assertThat(replace(lit(1), 1, 2)).isEqualTo(lit(2));
  }

  @Test
  void oneChildCanChange() {
    assertThat(replace(new Add(lit(1), lit(2)), 2, 1)).isEqualTo(new Add(lit(1), lit(1)));
  }

  @Test
  void aRuleThatNeverMatchesGivesTheSameTree() {
    assertThat(replace(tree, 5, 6)).isSameInstanceAs(tree);
  }

  @Test
  void collectFindsInstancesInOrder() {
    assertThat(tree.collect(Lit.class, Lit::value)).containsExactly(1, 2, 3, 4).inOrder();
  }

  @Test
  void transformDownSeesParentsFirst() {
    tree.transformDown(this::see);
    assertThat(seen.toString()).isEqualTo("+1*2-34");
  }

  @Test
  void transformUpSeesChildrenFirst() {
    tree.transformUp(this::see);
    assertThat(seen.toString()).isEqualTo("1234-*+");
  }

  @Test
  void foreachUpSeesChildrenFirst() {
    tree.foreachUp(this::see);
    assertThat(seen.toString()).isEqualTo("1234-*+");
  }

  @Test
  void anOptionalChildIsRewrittenWhenPresent() {
    Expr present = new Case(List.of(), Optional.of(lit(1)));
    Expr absent = new Case(List.of(), Optional.empty());
    Expr zeroed = new Case(List.of(), Optional.of(lit(0)));
    assertThat(present.transformDown(Lit.class, leaf -> lit(0))).isEqualTo(zeroed);
    assertThat(present.transformUp(Lit.class, leaf -> lit(0))).isEqualTo(zeroed);
    assertThat(absent.transformUp(Lit.class, leaf -> lit(0))).isSameInstanceAs(absent);
  }

  @Test
  void mapChildrenLeavesOtherNodesAlone() {
    List<Map.Entry<Expr, Expr>> notes = List.of(Map.entry(lit(3), lit(4)));
    assertThat(new Pairs(List.of(Map.entry(lit(1), lit(2))), notes).mapChildren(child -> lit(0)))
        .isEqualTo(new Pairs(List.of(Map.entry(lit(0), lit(0))), notes));
  }

  @Test
  void findExistsAndCollectFirstAgreeOnEachTarget() {
    for (Expr target : List.of(tree, lit(1), minus, lit(3), lit(100))) {
      Optional<Expr> expected = Optional.of(target).filter(node -> !node.equals(lit(100)));
      assertThat(tree.find(target::equals)).isEqualTo(expected);
      assertThat(tree.exists(target::equals)).isEqualTo(expected.isPresent());
      assertThat(tree.collectFirst(node -> Optional.of(node).filter(target::equals)))
          .isEqualTo(expected);
    }
  }

  @Test
  void expressionsInNestedListsOfAPlanAreRewritten() {
    Plan expand = new Expand(List.of(List.of(lit(1)), List.of(lit(2))));
    assertThat(expand.mapInnerChildren(Lit.class, leaf -> lit(leaf.value().toString())))
        .isEqualTo(new Expand(List.of(List.of(lit("1")), List.of(lit("2")))));
  }

  @Test
  void childrenInAMapKeepTheirKeys() {
    Expr struct = new Struct(new TreeMap<>(Map.of("a", lit(1), "b", lit(2))));
    Expr expected = new Struct(Map.of("a", lit(2), "b", lit(3)));
    assertThat(struct.transform(Lit.class, leaf -> lit((int) leaf.value() + 1)))
        .isEqualTo(expected);
    assertThat(struct.withNewChildren(List.of(lit(2), lit(3)))).isEqualTo(expected);
  }

  @Test
  void toJsonEndsOnAnObjectThatRefersToItself() {
    Udf udf = new Udf(new HashMap<>());
    udf.config().put("self", udf);
    assertThat(lit(udf).toJSON()).contains("{\"endless\":\"" + Udf.class.getName() + "\"}");
  }

  @Test
  void aListThatMakesItsElementsOnDemandIsRewritten() {
    Expr lazy = new Call("f", Lists.transform(List.of(1, 2), Trees::lit));
    assertThat(replace(lazy, 2, 3)).isEqualTo(call("f", lit(1), lit(3)));
    assertThat(lazy.withNewChildren(Lists.transform(List.of(1, 3), Trees::lit)))
        .isEqualTo(call("f", lit(1), lit(3)));
  }

  @Test
  void treeStringIsCutAtItsLimit() {
    Expr sum = nest(19, lit(1), below -> new Add(lit(1), below));
    assertThat(sum.treeString(PrintOptions.DEFAULT.withMaxLength(200)))
        .startsWith(sum.treeString().substring(0, 200) + "\n... cut at node ");
    assertThat(sum.treeString(PrintOptions.DEFAULT.withMaxLength(0)))
        .isEqualTo("... cut at node 0 by the limit of 0 characters\n");
  }

  @Test
  void makeCopyAtEachLevelClonesATreeAndSharesItsData() {
    Ref original = new Ref(lit(0), tree);
    Expr clone =
        original.transformUp(node -> node.makeCopy(node.mapProductIterator(e -> e).toArray()));
    assertThat(clone).isEqualTo(original);
    assertThat(((Ref) clone).target()).isSameInstanceAs(original.target());
    assertThat(clone.exists(copy -> original.exists(node -> node == copy))).isFalse();
  }

  @Test
  void setsInALabelAreSorted() {
    assertThat(
            lit(List.of(Set.of("second", "first"), List.of(Set.of(3, 1), Set.of(2, 1))))
                .simpleString())
        .isEqualTo("Lit [{first, second}, [{1, 3}, {1, 2}]]");
  }
}
