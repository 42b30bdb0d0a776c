package dev.treenode.samples.adoption;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.testing.TreeAssertions.assertNoHiddenNodes;

import dev.cel.common.ast.CelExpr;
import dev.cel.parser.CelParserFactory;
import dev.treenode.TreeView;
import dev.treenode.testing.RandomTrees;
import dev.treenode.testing.Reducer;
import dev.treenode.testing.TreeProperty;
import dev.treenode.testing.TreeSource;
import java.util.Random;
import org.apache.iceberg.expressions.And;
import org.apache.iceberg.expressions.BoundPredicate;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.expressions.False;
import org.apache.iceberg.expressions.Not;
import org.apache.iceberg.expressions.True;
import org.apache.iceberg.expressions.UnboundPredicate;
import org.junit.jupiter.api.Test;

/** Random trees and the reducer, on classes and containers from other projects. */
class TestKitTest {
  @Test
  void icebergNeedsOnlyItsOpaqueLeaves() {
    RandomTrees<Expression> filters =
        RandomTrees.of(IcebergTrees.family())
            .with(UnboundPredicate.class, random -> Expressions.lessThan("a", random.nextInt(9)))
            .without(BoundPredicate.class, True.class, False.class);
    TreeView<Expression> filter = IcebergTrees.of(filters.next(new Random(1), 200));
    assertThat(filter.treeSize()).isGreaterThan(150);

    Expression small =
        Reducer.reduce(
            filter,
            each ->
                IcebergTrees.of(each).collect(And.class).stream()
                    .anyMatch(and -> and.left() instanceof Not));
    assertThat(IcebergTrees.of(small).treeSize()).isEqualTo(4);
    assertThat(TreeSource.of(IcebergTrees.of(small))).contains("adoption.Iceberg.and(");
  }

  @Test
  void celsLeavesComeFromAParsedExample() throws Exception {
    CelExpr parsed =
        CelParserFactory.standardCelParserBuilder()
            .build()
            .parse("size([1, x.y]) > 2 && {'k': f(3, z)}.k")
            .getAst()
            .getExpr();
    TreeProperty.forAll(RandomTrees.like(CelTrees.of(parsed)))
        .check(tree -> assertNoHiddenNodes(CelTrees.of(tree)));

    CelExpr small =
        Reducer.reduce(
            CelTrees.of(parsed),
            each -> CelTrees.of(each).exists(node -> node.callOrDefault().function().equals("f")));
    assertThat(small.call().args()).isEmpty();
    assertThat(small.call().function()).isEqualTo("f");
  }

  @Test
  void otherLibrariesContainersAreFilledAndEmptied() {
    Formula formula = RandomTrees.of(FormulaTrees.family()).next(new Random(1), 300);
    assertThat(FormulaTrees.of(formula).map(Object::getClass))
        .containsAtLeastElementsIn(FormulaTrees.family().nodeClasses());
    Formula small =
        Reducer.reduce(
            FormulaTrees.of(formula),
            each ->
                FormulaTrees.of(each).collect(Formula.Pick.class).stream()
                    .anyMatch(pick -> !pick.choices().isEmpty()));
    assertThat(FormulaTrees.of(small).treeSize()).isEqualTo(2);
    assertThat(TreeSource.of(FormulaTrees.of(small))).contains("Containers.wrapMap(new TreeMap<>(");
  }

  @Test
  void autoValueAndImmutablesNeedNothing() {
    Query query = RandomTrees.of(QueryTrees.family()).next(new Random(1), 100);
    assertNoHiddenNodes(query);
    Query small = Reducer.reduce(query, each -> !each.collect(Query.Near.class).isEmpty());
    assertThat(TreeSource.of(small)).contains("Query.Near.of(List.of(), Optional.empty(), 0)");
  }
}
