package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.sun.management.ThreadMXBean;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.core.Expr.Add;
import dev.treenode.core.Expr.Call;
import dev.treenode.core.Expr.Lit;
import dev.treenode.core.Expr.Struct;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class StructureTest {
  private static final Expr ONE = new Lit(1);
  private static final Expr TWO = new Lit(2);
  private static final Plan SCAN = new Plan.ScanExec("t");

  private static Expr raise(Expr tree) {
    return tree.transformUp(Lit.class, lit -> new Lit(lit.value() + 1));
  }

  @Test
  void productElementsAreTheComponentsLessMeta() {
    Plan project = new Plan.Project(SCAN, null, Meta.of(Origin.at(1, 2)));
    assertThat(project.productArity()).isEqualTo(2);
    assertThat(project.productElementName(1)).isEqualTo("columns");
    assertThat(project.productElement(0)).isSameInstanceAs(SCAN);
    assertThat(project.mapProductIterator(Objects::isNull)).containsExactly(false, true).inOrder();
    assertThat(project.productIterator().next()).isSameInstanceAs(SCAN);
    assertThrows(IndexOutOfBoundsException.class, () -> project.productElement(2));
    assertThat(project.makeCopy(SCAN, List.of(ONE)).meta().origin()).isEqualTo(Origin.at(1, 2));
  }

  @Test
  void namesDropExecAndAConstantHasItsOwn() {
    assertThat(SCAN.nodeName()).isEqualTo("Scan");
    assertThat(Expr.Constant.DEFAULT.nodeName()).isEqualTo("DEFAULT");
    assertSame(Expr.Constant.NULL, Expr.Constant.NULL.makeCopy());
    assertFalse(Expr.Constant.NULL.structurallyEquals(Expr.Constant.DEFAULT));
  }

  @Test
  void aCopyMethodReturnsTheSameNodeForTheSameValue() {
    Add add = new Add(ONE, ONE);
    assertSame(add, add.withRight(ONE));
    assertThat(add.withRight(TWO)).isEqualTo(new Add(ONE, TWO));
    assertThat(new Dir("a", List.of()).withName("b")).isEqualTo(new Dir("b", List.of()));
  }

  @Test
  void anEditThatEqualsCannotSeeIsKept() {
    Expr twin = new Lit(1);
    assertSame(
        twin, new Add(ONE, TWO).transformDown(node -> node == ONE ? twin : node).children().get(0));
    assertTrue(new Add(ONE, TWO).containsChild(twin));
  }

  @Test
  void dataThatEqualsAChildIsNotOne() {
    Expr quote = new Expr.Quote(ONE, ONE, 0);
    assertThat(raise(new Add(quote, ONE))).isEqualTo(new Add(quote, TWO));
  }

  @Test
  void rebuiltCollectionsAreUnmodifiableAndUntouchedOnesShared() {
    Call call = (Call) raise(new Call("f", new ArrayList<>(List.of(ONE))));
    assertThrows(UnsupportedOperationException.class, () -> call.args().set(0, ONE));
    Struct struct = (Struct) raise(new Struct(new HashMap<>(Map.of("k", ONE))));
    assertThrows(UnsupportedOperationException.class, () -> struct.fields().clear());
    Expr.Lambda lambda = new Expr.Lambda(new ArrayList<>(List.of(new Expr.Var("x"))), ONE);
    assertSame(lambda.parameters(), ((Expr.Lambda) raise(lambda)).parameters());
  }

  @Test
  void aSortedMapKeepsItsComparator() {
    Map<String, Expr> sorted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    sorted.put("Key", ONE);
    assertThat(((Struct) raise(raise(new Struct(sorted)))).fields().get("KEY"))
        .isEqualTo(new Lit(3));
    Expr guava =
        new Expr.Guava(
            ImmutableList.of(), ImmutableSortedMap.copyOf(sorted, String.CASE_INSENSITIVE_ORDER));
    assertThat(((Expr.Guava) raise(guava)).map().get("KEY")).isEqualTo(TWO);
  }

  @Test
  void mapsAreEqualWhenTheirKeysAreEqualWhateverTheOrderOrComparator() {
    Map<String, Expr> upper = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<String, Expr> lower = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    upper.put("A", ONE);
    lower.put("a", ONE);
    assertFalse(new Struct(upper).structurallyEquals(new Struct(lower)));
    Map<String, Expr> reversed = new TreeMap<>(Comparator.reverseOrder());
    reversed.putAll(Map.of("a", ONE, "b", TWO));
    Expr ascending = new Struct(new TreeMap<>(Map.of("a", ONE, "b", TWO)));
    assertTrue(ascending.structurallyEquals(new Struct(reversed)));
    assertThat(ascending.structuralHash()).isEqualTo(new Struct(reversed).structuralHash());
  }

  @Test
  @SuppressWarnings({"IdentityHashMapUsage", "StringOperationCanBeSimplified"})
  void equalKeysThatAMapKeepsApartStayApart() {
    Map<String, Expr> byIdentity = new IdentityHashMap<>();
    byIdentity.put(new String("k"), ONE);
    byIdentity.put(new String("k"), TWO);
    Expr raised = raise(new Struct(byIdentity));
    assertThat(raised.children()).containsExactly(TWO, new Lit(3));
    assertTrue(raised.structurallyEquals(raise(new Struct(byIdentity))));
    assertFalse(raised.structurallyEquals(new Struct(byIdentity)));
  }

  @Test
  void anArrayIsRebuiltWithItsDeclaredType() {
    Lit[] row = {new Lit(1)};
    Expr.Matrix matrix =
        (Expr.Matrix)
            new Expr.Matrix(new Lit[][] {row}, null).transformUp(Lit.class, Expr.Neg::new);
    assertThat(matrix.cells()[0][0]).isEqualTo(new Expr.Neg(ONE));
    assertThat(row[0]).isEqualTo(ONE);
  }

  @Test
  void innerChildrenAreOneLevelOfAnotherFamily() {
    Plan below = new Plan.Filter(ONE, SCAN);
    Plan plan = new Plan.Project(below, List.of(ONE, new Expr.Var("x")), Meta.NONE);
    assertThat(plan.innerChildren()).containsExactly(ONE, new Expr.Var("x")).inOrder();
    assertThat(plan.innerChildren(Lit.class)).containsExactly(ONE);
    assertThat(plan.allChildren()).containsExactly(below, ONE, new Expr.Var("x")).inOrder();
    assertThat(plan.mapInnerChildren(Expr.class, StructureTest::raise))
        .isEqualTo(new Plan.Project(below, List.of(TWO, new Expr.Var("x")), Meta.NONE));
    assertSame(plan, plan.mapInnerChildren(Add.class, add -> ONE));
  }

  @Test
  void genericFamiliesKeepTheirTypes() {
    Tree<String> tree = new Tree.Fork<>(new Tree.Leaf<>("a"), new Tree.Leaf<>("b"));
    List<Tree<String>> leaves =
        tree.transformUp(
                node ->
                    node instanceof Tree.Leaf<String> leaf
                        ? new Tree.Leaf<>(leaf.value() + "!")
                        : node)
            .children();
    assertThat(leaves).containsExactly(new Tree.Leaf<>("a!"), new Tree.Leaf<>("b!")).inOrder();
    List<Typed<?>> parts =
        new Typed.If<>(new Typed.Bool(true), new Typed.Num<>(1), new Typed.Num<>(2)).children();
    assertThat(parts).hasSize(3);
  }

  @Test
  void streamsOpenOnlyWhatTheyPass() {
    Syntax first = new Syntax.Num(1, Meta.NONE);
    Syntax tree =
        new Syntax.Block(
            List.of(
                new Syntax.Print((Syntax.Value) first), new Syntax.Print(new Syntax.Forgotten())));
    assertThat(tree.postOrder().findFirst()).hasValue(first);
    assertThat(tree.preOrder().limit(5).count()).isEqualTo(5);
    assertThrows(TreeException.class, () -> tree.preOrder().toList());
  }

  @Test
  void aReadOrARewriteThatChangesNothingAllocatesNothingForEachNode() {
    Expr tree = ONE;
    for (int i = 0; i < 5; i++) {
      tree =
          new Expr.Case(
              List.of(new Expr.When(new Add(tree, tree), "w", new Call("f", List.of(tree, tree)))),
              new Expr.Let(
                  new Expr.Var("x"),
                  new Expr.Matrix(new Expr[][] {{tree, tree}}, null),
                  Optional.of(tree)));
    }
    Expr large = tree;
    assertThat(large.treeSize()).isGreaterThan(30_000);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Runnable passes =
        () -> {
          assertSame(large, large.transformUp(node -> node).transformDown(Lit.class, lit -> lit));
          large.foreach(node -> {});
        };
    passes.run();
    long before = threads.getCurrentThreadAllocatedBytes();
    passes.run();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2_000);
  }
}
