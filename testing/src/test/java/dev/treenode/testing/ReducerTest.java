package dev.treenode.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.testing.TreeAssertions.assertTreeEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.testing.Expr.*;
import dev.treenode.walk.StructuralKey;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReducerTest {
  private static final RandomTrees<Expr> EXPRS = RandomTrees.of(ExprTrees.family());
  private static final Expr ZERO = new Lit(0);
  private static final Expr NEEDLE = new Var("needle");

  private static Expr nest(int levels, Expr bottom, UnaryOperator<Expr> wrap) {
    Expr tree = bottom;
    for (int i = 0; i < levels; i++) {
      tree = wrap.apply(tree);
    }
    return tree;
  }

  private static boolean stillFails(Expr tree) {
    return tree.collect(Add.class).stream()
        .anyMatch(add -> add.right().exists(each -> each instanceof Lit lit && lit.value() > 41));
  }

  private static boolean hasNeedle(Expr tree) {
    return tree.collect(Var.class).contains(NEEDLE);
  }

  @Test
  void aLargeTreeComesDownToWhatMatters() {
    Expr tree = EXPRS.next(new Random(1), 5000);
    Expr small = Reducer.reduce(tree, candidate -> stillFails(candidate));
    assertTreeEquals(new Add(new Lit(0), new Lit(42)), small);
  }

  @Test
  void runsOfElementsGoEvenWhereNoSingleOneCan() {
    Expr tree = new Call("f", IntStream.range(0, 101).<Expr>mapToObj(Lit::new).toList());
    Expr small =
        Reducer.reduce(
            tree,
            each ->
                each instanceof Call call
                    && call.args().size() % 2 == 1
                    && call.args().containsAll(List.of(new Lit(8), new Lit(61), new Lit(62))));
    assertTreeEquals(new Call("a", List.of(new Lit(8), new Lit(61), new Lit(62))), small);
  }

  @Test
  void optionalAndNullableSlotsAreEmptiedAndNoOthers() {
    Meta meta = Meta.of(Origin.at(3, 4));
    Zoo.Block block =
        new Zoo.Block(List.of(new Zoo.Return(Optional.of(Zoo.Keyword.SUPER), "out")), meta);
    Zoo.If small =
        (Zoo.If)
            Reducer.reduce(
                ZooTrees.of(new Zoo.If(Zoo.Keyword.SUPER, block, block)),
                each ->
                    each instanceof Zoo.If branch
                        && (branch.then() == null
                            || branch.then().body().get(0) instanceof Zoo.Return));
    assertThat(small)
        .isEqualTo(
            new Zoo.If(
                Zoo.Keyword.THIS,
                new Zoo.Block(List.of(new Zoo.Return(Optional.empty(), null)), meta),
                null));
    assertThat(small.then().meta().origin()).isEqualTo(meta.origin());
  }

  @Test
  void dataOfEachKindIsSimplified() {
    Expr text = Reducer.reduce(new Var("one 🌳 two\n"), each -> ((Var) each).name().contains("🌳"));
    assertThat(text).isEqualTo(new Var("🌳"));
    assertThat(Reducer.reduce(new Lit(Integer.MIN_VALUE), each -> ((Lit) each).value() < -1000))
        .isEqualTo(new Lit(-1001));
    for (Object[] pair :
        new Object[][] {
          {1e300, 8.0},
          {Long.MAX_VALUE, 8L},
          {new BigDecimal("99.25"), new BigDecimal(8)},
          {new BigDecimal("1E+999999999"), new BigDecimal("1E+999999999")}
        }) {
      Tree<Object> leaf = new Tree.Leaf<>(pair[0], List.of(pair[0]));
      assertThat(
              Reducer.reduce(
                  leaf, each -> ((Number) ((Tree.Leaf<?>) each).value()).doubleValue() > 7.5))
          .isEqualTo(new Tree.Leaf<>(pair[1], List.of()));
    }
    Zoo.Type unit = new Zoo.Unit();
    Zoo.Type arrow = new Zoo.Arrow(new Zoo.Arrow(unit, List.of(unit)), List.of(unit, unit));
    Zoo cast = new Zoo.Cast(arrow, Zoo.Keyword.SUPER, Optional.of(Zoo.Keyword.SUPER));
    assertThat(
            Reducer.reduce(
                ZooTrees.of(cast), each -> ((Zoo.Cast) each).type() instanceof Zoo.Arrow))
        .isEqualTo(
            new Zoo.Cast(new Zoo.Arrow(unit, List.of()), Zoo.Keyword.THIS, Optional.empty()));
  }

  @Test
  void aClassThatTheTreeLacksIsTriedToo() {
    Expr tree = new Neg(new Call("f", List.of(new Lit(1), new Lit(2), new Lit(3))));
    assertTreeEquals(
        new Add(ZERO, ZERO),
        Reducer.reduce(tree, each -> each instanceof Add || each.treeSize() == 5));
  }

  @Test
  void inEveryKindOfContainerOnlyTheNeedleIsLeftAndNothingIsTestedTwice() {
    RandomTrees<Zoo> trees = RandomTrees.of(ZooTrees.family());
    List<Class<?>> classes = ZooTrees.family().nodeClasses();
    int reduced = 0;
    for (int seed = 0; seed < 150; seed++) {
      Zoo tree = trees.next(new Random(seed), 80);
      Class<?> outer = classes.get(seed % classes.size());
      Predicate<Zoo> fails =
          each ->
              ZooTrees.of(each).collectAll(outer).stream()
                  .anyMatch(node -> ZooTrees.of((Zoo) node).acrossFamilies().treeSize() > 1);
      if (fails.test(tree)) {
        Set<StructuralKey<Zoo>> seen = new HashSet<>();
        List<Zoo> repeated = new ArrayList<>();
        Zoo small =
            Reducer.reduce(
                ZooTrees.of(tree),
                each ->
                    (seen.add(StructuralKey.of(ZooTrees.of(each))) || repeated.add(each))
                        && fails.test(each));
        assertThat(repeated).isEmpty();
        assertThat(small).isInstanceOf(outer);
        assertWithMessage("seed %s", seed)
            .that(ZooTrees.of(small).acrossFamilies().treeSize())
            .isAtMost(3);
        reduced++;
      }
    }
    assertThat(reduced).isGreaterThan(40);
  }

  @Test
  void noCandidateBreaksATypeArgument() {
    RandomTrees<Typed<?>> trees =
        RandomTrees.of(TypedTrees.family()).withTypeArguments(Integer.class);
    for (int seed = 0; seed < 20; seed++) {
      @SuppressWarnings("unchecked")
      Typed<Integer> operand = (Typed<Integer>) trees.next(new Random(seed), 40);
      List<Typed<?>> candidates = new ArrayList<>();
      Typed<?> tree = new Typed.IsZero(operand);
      Reducer.reduce(
          tree,
          each -> candidates.add(each) && each instanceof Typed.IsZero && each.treeSize() > 12);
      assertThat(candidates.stream().map(Typed::evaluate)).doesNotContain(null);
    }
  }

  @Test
  void anOpenFamilyIsReducedWithItsOwnClassesAndItsInnerChildren() {
    Plan scan = new Plan.Scan("people", Locale.ITALY);
    Plan tree =
        new Plan.Join(new Plan.Filter(new Add(NEEDLE, ZERO), new Plan.Join(scan, scan)), scan);
    assertTreeEquals(
        new Plan.Filter(NEEDLE, new Plan.Scan("a", Locale.ITALY)),
        Reducer.reduce(tree, each -> each.collectAll(Var.class).contains(NEEDLE)));
  }

  @Test
  void aPredicateThatThrowsMeansNo() {
    Expr tree = new Neg(new Add(new Neg(NEEDLE), new Lit(7)));
    Expr small =
        Reducer.reduce(
            tree,
            each -> {
              if (each instanceof Var) {
                throw new StackOverflowError();
              }
              assertThat(hasNeedle(each)).isTrue();
              return ((Neg) each).operand() != null;
            });
    assertTreeEquals(new Neg(NEEDLE), small);
  }

  @Test
  void aTreeThatDoesNotFailIsRefused() {
    assertThrows(
        IllegalArgumentException.class, () -> Reducer.reduce(ZERO, ReducerTest::hasNeedle));
  }

  @Test
  void aLimitOrAnInterruptEndsItWithTheBestSoFar() {
    Expr tree = EXPRS.next(new Random(1), 5000);
    Reducer.Result<Expr> result =
        Reducer.UNLIMITED.withMaxCalls(5).run(tree, candidate -> stillFails(candidate));
    assertThat(result.isComplete()).isFalse();
    assertThat(result.calls()).isEqualTo(5);
    assertThat(stillFails(result.tree())).isTrue();
    assertThat(result.tree().treeSize()).isLessThan(5000);
    assertThat(Reducer.UNLIMITED.withTimeLimit(Duration.ZERO).run(tree, each -> true))
        .isEqualTo(new Reducer.Result<>(tree, 0, false));
    Thread.currentThread().interrupt();
    assertThat(Reducer.UNLIMITED.run(tree, each -> true).isComplete()).isFalse();
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void depthAndWidthCostFewCalls() throws Exception {
    Expr deep = nest(100_000, new Add(NEEDLE, nest(100_000, ZERO, Neg::new)), Neg::new);
    List<Expr> args = new ArrayList<>(Collections.nCopies(100_000, ZERO));
    args.set(77_777, NEEDLE);
    for (Expr tree : List.of(deep, new Call("f", args))) {
      Reducer.Result<Expr> result =
          onSmallStack(() -> Reducer.UNLIMITED.run(tree, ReducerTest::hasNeedle));
      assertThat(result.tree()).isEqualTo(NEEDLE);
      assertThat(result.calls()).isLessThan(80);
    }
  }

  @Test
  void sharedSubtreesAreReadOnce() {
    Predicate<Expr> fails =
        each -> {
          Expr leftmost = each;
          while (leftmost instanceof Add add) {
            leftmost = add.left();
          }
          return each instanceof Add && leftmost.equals(NEEDLE);
        };
    assertTreeEquals(
        new Add(NEEDLE, ZERO),
        Reducer.reduce(nest(2000, NEEDLE, each -> new Add(each, each)), fails));
  }

  @Test
  void dataThatHoldsItselfIsNoTrap() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    Tree<Object> leaf = new Tree.Leaf<>(cycle, List.of());
    assertThat(Reducer.reduce(leaf, each -> each instanceof Tree.Leaf))
        .isEqualTo(new Tree.Leaf<>(List.of(), List.of()));
  }
}
