package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.runOnSmallStack;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Range;
import dev.treenode.SmallHeap;
import dev.treenode.TreeException;
import dev.treenode.core.Expr.Lit;
import dev.treenode.core.Expr.Neg;
import dev.treenode.walk.StructuralKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A million levels on a 256 KB stack. No assertion here may print or hash a node. */
class DeepTreesTest {
  private static final int LEVELS = 1_000_000;

  enum Link {
    DIRECT(LEVELS, Neg::new),
    LIST(LEVELS, below -> new Expr.Call("f", List.of(below))),
    // These take the most stack for each level, which shows long before a million.
    HELPER(LEVELS / 50, below -> new Expr.Case(List.of(new Expr.When(below, "w", null)), null)),
    NESTED(LEVELS / 50, below -> new Expr.Pairs(List.of(Map.entry(below, Optional.empty())))),
    MAP(LEVELS / 50, below -> new Expr.Struct(Map.of("k", below)));

    private final int levels;

    @SuppressWarnings("ImmutableEnumChecker")
    private final UnaryOperator<Expr> wrap;

    Link(int levels, UnaryOperator<Expr> wrap) {
      this.levels = levels;
      this.wrap = wrap;
    }

    Expr chain(int value) {
      return DeepTreesTest.chain(levels, new Lit(value), wrap);
    }
  }

  private static <T> T chain(int levels, T bottom, UnaryOperator<T> wrap) {
    T tree = bottom;
    for (int i = 1; i < levels; i++) {
      tree = wrap.apply(tree);
    }
    return tree;
  }

  @ParameterizedTest
  @EnumSource
  void everyReadReachesTheBottom(Link link) throws Exception {
    Expr tree = link.chain(1);
    runOnSmallStack(
        () -> {
          int[] visits = {0};
          tree.foreach(node -> visits[0]++);
          tree.foreachUp(node -> visits[0]++);
          assertThat(visits[0]).isEqualTo(2 * link.levels);
          assertThat(tree.treeSize()).isEqualTo(link.levels);
          assertThat(tree.treeHeight()).isEqualTo(link.levels);
          assertThat(tree.map(node -> 0).size()).isEqualTo(link.levels);
          assertThat(tree.flatMap(node -> List.of(0)).size()).isEqualTo(link.levels);
          assertThat(tree.preOrder().count()).isEqualTo(link.levels);
          assertThat(tree.postOrder().count()).isEqualTo(link.levels);
          assertThat(tree.<Integer>fold((node, below) -> below.isEmpty() ? 1 : below.get(0) + 1))
              .isEqualTo(link.levels);
          assertThat(tree.collect(Lit.class)).containsExactly(new Lit(1));
          assertThat(tree.collectAll(Lit.class)).containsExactly(new Lit(1));
          assertThat(tree.collectLeaves()).containsExactly(new Lit(1));
          assertThat(tree.collectFirst(Lit.class)).hasValue(new Lit(1));
          assertThat(tree.find(Lit.class::isInstance)).hasValue(new Lit(1));
          new ExprScanner() {
            @Override
            protected void exitLit(Lit node) {
              visits[0] = -node.value();
            }
          }.scan(tree);
          assertThat(visits[0]).isEqualTo(-1);
        });
  }

  @ParameterizedTest
  @EnumSource
  void everyRewriteAndComparisonReachesTheBottom(Link link) throws Exception {
    Expr tree = link.chain(1);
    Expr expected = link.chain(2);
    runOnSmallStack(
        () -> {
          assertFalse(tree.structurallyEquals(expected));
          assertTrue(tree.transformUp(node -> node) == tree);
          assertTrue(tree.transformUp(Lit.class, lit -> new Lit(2)).structurallyEquals(expected));
          assertTrue(tree.transformDown(Lit.class, lit -> new Lit(2)).fastEquals(expected));
          assertThat(tree.transformAllUp(Lit.class, lit -> new Lit(2)).structuralHash())
              .isEqualTo(expected.structuralHash());
          assertThat(tree.structuralHash()).isNotEqualTo(expected.structuralHash());
          assertFalse(tree.containsChild(expected.children().get(0)));
          Expr rewritten =
              new ExprRewriter() {
                @Override
                protected Expr exitLit(Lit node) {
                  return new Lit(2);
                }
              }.rewrite(tree);
          assertTrue(rewritten.structurallyEquals(expected));
        });
  }

  @Test
  void openFamiliesAndAlternatingFamiliesAreSafeToo() throws Exception {
    Plan plan = chain(LEVELS, new Plan.ScanExec("t"), (Plan below) -> new Plan.Filter(null, below));
    Expr nested =
        chain(
            LEVELS / 2,
            new Lit(1),
            (Expr below) -> new Expr.Subquery(new Plan.Filter(below, null), null));
    runOnSmallStack(
        () -> {
          Plan renamed = plan.transformUp(Plan.ScanExec.class, scan -> scan.withTable("u"));
          assertThat(renamed.collect(Plan.ScanExec.class, Plan.ScanExec::table))
              .containsExactly("u");
          assertFalse(renamed.structurallyEquals(plan));
          Expr changed = nested.transformAllDown(Lit.class, lit -> new Lit(2));
          assertThat(changed.collectAll(Lit.class)).containsExactly(new Lit(2));
          assertFalse(changed.structurallyEquals(nested));
        });
  }

  @Test
  void nodesHeldAsDataAreComparedAndHashedWithoutRecursion() throws Exception {
    Supplier<Expr> quoted =
        () ->
            chain(
                LEVELS / 50,
                new Lit(1),
                (Expr below) -> new Expr.Quote(null, Map.of("k", List.of(Optional.of(below))), 0));
    runOnSmallStack(
        () -> {
          assertTrue(quoted.get().structurallyEquals(quoted.get()));
          assertThat(quoted.get().structuralHash()).isEqualTo(quoted.get().structuralHash());
        });
  }

  /** A compiled frame can take 300 bytes, and the JVM keeps 100 KB of the 256 for itself. */
  @ParameterizedTest
  @EnumSource
  void containersDoNotMultiplyTheFramesOnTheStack(Link link) throws Exception {
    FrameCounter counter = new FrameCounter();
    runOnSmallStack(
        () -> {
          for (int levels = 1; levels < 100; levels++) {
            Expr tree = chain(levels, new Expr.Quote(null, counter, 0), link.wrap);
            Expr twin = chain(levels, new Expr.Quote(null, new FrameCounter(), 0), link.wrap);
            tree.foreach(node -> counter.count());
            assertThat(tree.structuralHash()).isEqualTo(twin.structuralHash());
            assertTrue(tree.structurallyEquals(twin));
          }
        });
    assertThat(counter.most).isIn(Range.closed(100, 350));
  }

  private static final class FrameCounter {
    int most;

    int count() {
      most = Math.max(most, Thread.currentThread().getStackTrace().length);
      return 0;
    }

    @Override
    public boolean equals(Object other) {
      count();
      return other instanceof FrameCounter;
    }

    @Override
    public int hashCode() {
      return count();
    }
  }

  @Test
  void theSubtreesOfALongChainHaveDistinctHashes() {
    StructuralKey.Table keys = new StructuralKey.Table();
    Expr chain = Trees.chain(200_000, new Lit(1));
    assertThat(chain.preOrder().mapToInt(node -> keys.keyOf(node).hashCode()).distinct().count())
        // So many random numbers of 32 bits have about five pairs in common.
        .isAtLeast(199_980);
  }

  @Test
  void anErrorAboutADeepNodeDoesNotPrintIt() throws Exception {
    Expr deep = Link.DIRECT.chain(1);
    Expr lambda = new Expr.Lambda(List.of(new Expr.Var("x")), deep);
    runOnSmallStack(
        () ->
            assertThat(
                    assertThrows(
                        TreeException.class,
                        () -> lambda.transformUp(Expr.Var.class, variable -> deep)))
                .hasMessageThat()
                .contains("Lambda.parameters[0]"));
  }

  @Test
  void aRuleThatKeepsWrappingEndsWithinHalfAGigabyte() throws Exception {
    assertThat(SmallHeap.outputOf(Wrapping.class, 1, "-Xss256k"))
        .contains(
            "TreeException: A top-down rule is still replacing Lit at the depth limit of 2500000 levels");
  }

  static final class Wrapping {
    private Wrapping() {}

    public static void main(String[] args) {
      new Lit(1)
          .transformDown(
              Lit.class,
              lit -> new Expr.Call("coalesce", List.of(lit, new Lit(0), new Expr.Var("x"))));
    }
  }
}
