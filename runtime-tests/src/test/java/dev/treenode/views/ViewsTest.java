package dev.treenode.views;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.CurrentOrigin;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.TreeView;
import dev.treenode.print.TreeDiff;
import dev.treenode.rules.Batch;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.views.Expr.Add;
import dev.treenode.views.Expr.Call;
import dev.treenode.views.Expr.Exists;
import dev.treenode.views.Expr.Lit;
import dev.treenode.views.Plan.Filter;
import dev.treenode.views.Plan.Scan;
import dev.treenode.walk.Attribute;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Edits;
import dev.treenode.walk.StructuralKey;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ViewsTest {
  private static final Lit ONE = new Lit(1);
  private static final Lit TWO = new Lit(2);
  private static final Add SUM = new Add(ONE, TWO);
  private static final Plan SCAN = new Scan("t");
  private static final Plan SUBQUERY = new Filter(SUM, SCAN);
  private static final Expr EXISTS = new Exists(SUBQUERY);
  private static final Plan PLAN = new Filter(EXISTS, SCAN);

  private static Expr fold(Add add) {
    return add.left() instanceof Lit a && add.right() instanceof Lit b
        ? new Lit(a.value() + b.value())
        : add;
  }

  @Test
  void aViewHasTheOperationsOfANode() {
    Expr expr = new Add(SUM, new Lit(3));
    Expr folded = ExprTrees.of(expr).transformUp(Add.class, ViewsTest::fold);
    assertThat(folded).isEqualTo(new Lit(6));
    assertThat(ExprTrees.of(expr).collect(Lit.class, Lit::value))
        .containsExactly(1, 2, 3)
        .inOrder();
    assertThat(ExprTrees.of(SUM).treeString()).isEqualTo("Add\n:- Lit 1\n+- Lit 2\n");
    assertThat(ExprTrees.of(expr).apply(1).rootAs(Expr.class)).isSameInstanceAs(SUM);
    assertThat(ExprTrees.of(SUM).containsChild(new Lit(2))).isTrue();
    assertThat(ExprTrees.of(SUM).structurallyEquals(new Add(ONE, new Lit(2)))).isTrue();
    assertThat(ExprTrees.of(SUM).structurallyEquals(ExprTrees.of(new Add(ONE, TWO)))).isTrue();
    assertThat(ExprTrees.of(SUM).structurallyEquals(new Add(TWO, ONE))).isFalse();
  }

  @Test
  void aRecordKeepsItsOwnNames() {
    Call call = new Call("f", List.of(ONE), Meta.of(Origin.at(3, 7)));
    assertThat(call.apply(0)).isEqualTo("f0");
    assertThat(ExprTrees.of(call).nodeName()).isEqualTo("Call");
    assertThat(ExprTrees.of(call).meta().origin().line()).hasValue(3);
    List<Origin> seen = new ArrayList<>();
    ExprTrees.of(call).transformUp(node -> seen.add(CurrentOrigin.get()) ? node : null);
    assertThat(seen).containsExactly(Origin.NONE, Origin.at(3, 7)).inOrder();
  }

  @Test
  void everyComponentHasAStaticCopyMethod() {
    Add moved = ExprTrees.withLeft(SUM, TWO);
    assertThat(moved).isEqualTo(new Add(TWO, TWO));
    assertThat(ExprTrees.withRight(SUM, TWO)).isSameInstanceAs(SUM);
    assertThat(PlanTrees.withTable(new Scan("t"), "u")).isEqualTo(new Scan("u"));
  }

  @Test
  void aNodeWithTheSupertypeIsItsOwnView() {
    assertThat(PlanTrees.of(PLAN)).isSameInstanceAs(PLAN);
    assertThat(PlanTrees.family().nodeClasses()).containsExactly(Scan.class, Filter.class);
  }

  @Test
  void eachFormMayHoldTheOther() {
    assertThat(PLAN.innerChildren(Expr.class)).containsExactly(EXISTS);
    assertThat(PLAN.innerChildren()).containsExactly(ExprTrees.of(EXISTS));
    assertThat(ExprTrees.of(EXISTS).innerChildren()).containsExactly(SUBQUERY);
    assertThat(PLAN.collectAll(Lit.class)).containsExactly(ONE, TWO).inOrder();
    assertThat(PLAN.treeString()).contains("+- Lit 2");
    assertThat(PLAN.toJSON()).contains("\"value\":2");
    assertThat(PLAN.toDot()).contains("Lit 2");
  }

  @Test
  void aViewAcrossFamiliesEntersInnerChildrenInEveryOperation() {
    TreeView<Object> all = PLAN.acrossFamilies();
    List<Object> order = List.of(PLAN, EXISTS, SUBQUERY, SUM, ONE, TWO, SCAN, SCAN);
    assertThat(all.map(node -> node)).isEqualTo(order);
    assertThat(all.preOrder().toList()).isEqualTo(order);
    assertThat(all.children()).containsExactly(EXISTS, SCAN).inOrder();
    assertThat(all.collectLeaves()).containsExactly(ONE, TWO, SCAN, SCAN).inOrder();
    assertThat(all.treeSize()).isEqualTo(8);
    assertThat(all.treeHeight()).isEqualTo(5);
    assertThat(all.<Integer>fold((node, below) -> 1 + below.stream().mapToInt(n -> n).sum()))
        .isEqualTo(8);
    assertThat(all.multiTransformDown(Lit.class, lit -> List.of(ONE, TWO)).count()).isEqualTo(4);
    assertThat(Cursor.of(all).follow("condition.subquery.condition.left").node())
        .isSameInstanceAs(ONE);
    Plan folded = PLAN.acrossFamilies().transformUp(Add.class, ViewsTest::fold);
    assertThat(folded).isEqualTo(new Filter(new Exists(new Filter(new Lit(3), SCAN)), SCAN));
  }

  @Test
  void aReplacementFromOutsideTheFamilyIsRefusedByItsSlot() {
    for (Object wrong : List.of(SCAN, "text")) {
      assertThat(
              assertThrows(
                  TreeException.class, () -> PLAN.transformAllDown(Add.class, add -> wrong)))
          .hasMessageThat()
          .startsWith("Cannot set Filter.condition: expected Expr, but got ");
    }
    assertThat(
            assertThrows(TreeException.class, () -> SCAN.transformAllUp(Scan.class, scan -> ONE)))
        .hasMessageThat()
        .startsWith("Cannot replace the root, Scan: expected dev.treenode.views.Plan");
  }

  @Test
  void walksEditsRulesDiffsKeysAndAttributesTakeAView() {
    TreeView<Expr> sum = ExprTrees.of(SUM);
    Expr twos = new Add(TWO, TWO);
    assertThat(Walk.of(sum).onExit(Lit.class, (lit, step) -> step.replace(TWO)).run())
        .isEqualTo(twos);
    assertThat(Edits.on(sum).replace(Cursor.of(sum).follow("left"), TWO).apply()).isEqualTo(twos);
    RuleExecutor<Expr> executor =
        RuleExecutor.of(Batch.fixedPoint("Fold", Rule.bottomUp("Add", Add.class, ViewsTest::fold)));
    assertThat(executor.execute(sum)).isEqualTo(new Lit(3));
    TreeDiff diff = TreeDiff.between(sum, ExprTrees.of(twos)).orElseThrow();
    assertThat(diff.path()).isEqualTo("left.value");
    assertThat(diff.after().rootAs(Lit.class)).isSameInstanceAs(TWO);
    StructuralKey<Expr> key = StructuralKey.of(sum);
    assertThat(key).isEqualTo(new StructuralKey.Table().keyOf(ExprTrees.of(new Add(ONE, TWO))));
    Attribute<Expr, Integer> size =
        Attribute.define(
            ExprTrees.family(),
            (node, self) -> 1 + ExprTrees.of(node).children().stream().mapToInt(self::of).sum());
    assertThat(size.of(SUM)).isEqualTo(3);
  }

  @Test
  void visitorsScannersAndRewritersNeedNoSupertype() {
    PlanVisitor<String> names =
        new PlanVisitor<>() {
          @Override
          public String visitScan(Scan scan) {
            return scan.table();
          }

          @Override
          public String visitFilter(Filter filter) {
            return "filtered " + PlanTrees.accept(filter.child(), this);
          }
        };
    assertThat(PlanTrees.accept(PLAN, names)).isEqualTo("filtered t");
    Expr folded =
        new ExprRewriter() {
          @Override
          protected Expr exitAdd(Add add) {
            return fold(add);
          }
        }.rewrite(new Add(SUM, SUM));
    assertThat(folded).isEqualTo(new Lit(6));
  }

  @Test
  void aDeepTreeOfBothFormsFitsASmallStack() throws Exception {
    List<UnaryOperator<Expr>> links =
        List.of(
            expr -> new Add(expr, ONE),
            expr -> new Exists(new Filter(expr, SCAN)),
            expr -> new Expr.Row(Map.of("k", expr), ""),
            Expr.Quote::new);
    for (UnaryOperator<Expr> link : links) {
      TreeView<Expr> tree = ExprTrees.of(chain(link));
      Expr twin = chain(link);
      long twos = tree.rootAs(Expr.class) instanceof Expr.Quote ? 0 : 1;
      assertThat(onSmallStack(() -> tree.structurallyEquals(twin))).isTrue();
      assertThat(onSmallStack(tree::structuralHash)).isEqualTo(ExprTrees.of(twin).structuralHash());
      assertThat(onSmallStack(() -> tree.toJSON())).contains("\"value\":2");
      Expr zeroed =
          onSmallStack(
              () -> tree.transformAllDown(Lit.class, lit -> lit.value() == 2 ? new Lit(0) : lit));
      assertThat(
              ExprTrees.of(zeroed).collectAll(Lit.class).stream()
                  .filter(lit -> lit.value() == 0)
                  .count())
          .isEqualTo(twos);
    }
  }

  private static Expr chain(UnaryOperator<Expr> link) {
    Expr expr = TWO;
    for (int i = 0; i < 50_000; i++) {
      expr = link.apply(expr);
    }
    return expr;
  }
}
