package dev.treenode.testing;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.treenode.TreeFamily;
import dev.treenode.TreeNodeClass;
import dev.treenode.TreeView;
import dev.treenode.testing.Expr.*;
import dev.treenode.testing.Plan.Filter;
import dev.treenode.testing.Plan.Join;
import dev.treenode.testing.Plan.Scan;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomTreesTest {
  private static final RandomTrees<Expr> EXPRS = RandomTrees.of(ExprTrees.family());
  private static final RandomTrees<Zoo> ZOO = RandomTrees.of(ZooTrees.family());

  @TreeNodeClass
  sealed interface Fussy {
    record Done() implements Fussy {}

    record Never(int value, Fussy next) implements Fussy {
      public Never {
        throw new IllegalArgumentException("not today");
      }
    }

    record All(List<Fussy> operands) implements Fussy {
      public All {
        require(operands.size() >= 2);
      }
    }

    record Any(List<Fussy> operands) implements Fussy {
      public Any {
        require(operands.size() == 3);
      }
    }

    record Chain(List<Character> operators, List<Fussy> operands) implements Fussy {
      public Chain {
        require(operators.size() == operands.size() - 1);
      }
    }

    record Not(Fussy operand) implements Fussy {
      public Not {
        require(!(operand instanceof Not));
      }
    }

    record Flat(Fussy left, Fussy right) implements Fussy {
      public Flat {
        require(left instanceof Done && right instanceof Done);
      }
    }

    record Many(List<Fussy> operands) implements Fussy {
      public Many {
        require(operands.size() >= 6);
      }
    }

    private static void require(boolean condition) {
      if (!condition) {
        throw new IllegalArgumentException();
      }
    }
  }

  private static <N> List<N> many(RandomTrees<N> trees, int size) {
    return IntStream.range(0, 100).mapToObj(seed -> trees.next(new Random(seed), size)).toList();
  }

  private static <N> List<Object> nodes(RandomTrees<N> trees, Function<N, TreeView<?>> view) {
    return many(trees, 60).stream()
        .flatMap(tree -> view.apply(tree).collectAll(Object.class).stream())
        .toList();
  }

  private static <T> Stream<T> all(List<Object> nodes, Class<T> type) {
    return nodes.stream().filter(type::isInstance).map(type::cast);
  }

  private static String error(RandomTrees<?> trees) {
    return assertThrows(IllegalArgumentException.class, () -> trees.next(new Random(0), 9))
        .getMessage();
  }

  @Test
  void aTreeHasAboutTheSizeAskedFor() {
    int seed = 1;
    Expr tree = RandomTrees.of(ExprTrees.family()).next(new Random(seed), 100);
    assertThat(tree.treeSize()).isEqualTo(100);
    for (int size : List.of(1, 2, 10, 300)) {
      assertThat(many(EXPRS, size).stream().map(Expr::treeSize).distinct())
          .containsExactly((long) size);
    }
    assertThat(nodes(ZOO, ZooTrees::of).size() / 100).isIn(Range.closed(50, 66));
  }

  @Test
  void aSeedGivesOneTreeInEveryRunAndNeighbouringSeedsDiffer() {
    assertThat(EXPRS.next(new Random(3), 4)).isEqualTo(new Add(new Neg(new Var("c")), new Lit(1)));
    assertThat(many(EXPRS, 9).stream().map(Object::getClass).distinct())
        .containsExactly(Neg.class, Add.class, Call.class);
  }

  @Test
  void everyClassOfBothFamiliesComesUpWithNothingDeclared() {
    List<Object> nodes = nodes(ZOO, ZooTrees::of);
    assertThat(nodes.stream().map(Forms::classOf).distinct())
        .containsExactlyElementsIn(
            Stream.of(ZooTrees.family(), ZooQueryTrees.family())
                .flatMap(family -> family.nodeClasses().stream())
                .toList());
    assertThat(all(nodes, Zoo.Keyword.class).distinct()).hasSize(2);
    assertThat(all(nodes, Zoo.If.class).map(each -> each.otherwise() == null).distinct())
        .hasSize(2);
    assertThat(all(nodes, Zoo.If.class).filter(each -> each.then() == null)).isEmpty();
    assertThat(all(nodes, Zoo.Return.class).map(each -> each.label() == null).distinct())
        .hasSize(2);
    assertThat(all(nodes, Zoo.Cast.class).map(each -> each.type().getClass()).distinct())
        .hasSize(2);
    assertThat(
            all(nodes, Zoo.Template.class)
                .flatMap(each -> each.pieces().stream())
                .map(Object::getClass)
                .distinct())
        .containsExactly(Zoo.Text.class, Zoo.Hole.class);
    assertThat(all(nodes, Zoo.Path.class).flatMap(each -> each.names().stream()))
        .contains(new Zoo.Name("b"));
    assertThat(all(nodes, Zoo.Not.class).filter(not -> not.operand() instanceof Zoo.Not)).isEmpty();
  }

  @Test
  void theRootCanBeOfOneSort() {
    List<Zoo.Block> blocks = many(RandomTrees.of(ZooTrees.family(), Zoo.Block.class), 9);
    assertThat(blocks.stream().map(Object::getClass).distinct()).containsExactly(Zoo.Block.class);
  }

  @Test
  void generatorsWeightsAndExclusionsApply() {
    RandomTrees<Expr> trees =
        RandomTrees.of(ExprTrees.family())
            .with(int.class, random -> random.nextInt(10))
            .with(Call.class, "name", random -> random.nextBoolean() ? "min" : "max")
            .withWeight(Var.class, 5)
            .without(Neg.class);
    List<Object> nodes = nodes(trees, tree -> tree);
    assertThat(all(nodes, Lit.class).map(Lit::value).distinct()).hasSize(10);
    assertThat(all(nodes, Call.class).map(Call::name).distinct()).containsExactly("min", "max");
    assertThat(all(nodes, Neg.class)).isEmpty();
    assertThat((double) all(nodes, Var.class).count() / all(nodes, Lit.class).count())
        .isWithin(1)
        .of(5);
  }

  @Test
  void aGeneratorCanMakeWholeNodesAndASortCanBeLeftOutButForOneClass() {
    RandomTrees<Zoo> trees =
        ZOO.without(Zoo.Value.class, Zoo.Arm.class)
            .withWeight(Zoo.Keyword.class, 1)
            .with(Zoo.Keyword.class, random -> Zoo.Keyword.SUPER);
    List<Object> nodes = nodes(trees, ZooTrees::of);
    assertThat(all(nodes, Zoo.Value.class).distinct()).containsExactly(Zoo.Keyword.SUPER);
    assertThat(all(nodes, Zoo.Match.class).map(each -> each.arms().length).distinct())
        .containsExactly(0);
  }

  @Test
  void treesCanBeRepairedAndFiltered() {
    RandomTrees<Expr> closed =
        EXPRS
            .map(tree -> tree.transformUp(Var.class, free -> new Lit(0)))
            .filter(tree -> tree instanceof Add);
    for (Expr tree : many(closed, 1)) {
      assertThat(tree).isInstanceOf(Add.class);
      assertThat(tree.collect(Var.class)).isEmpty();
    }
    assertThrows(IllegalStateException.class, () -> many(EXPRS.filter(tree -> false), 1));
  }

  @Test
  void aSettingThatCouldNeverApplyIsAnError() {
    assertThat(error(EXPRS.with(Call.class, "nmae", random -> "f"))).contains("Call.nmae");
    assertThat(error(EXPRS.without(Neg.class).with(Call.class, "nmae", random -> "f")))
        .contains("Call.nmae");
    assertThat(error(EXPRS.with(Long.class, Random::nextLong))).contains("java.lang.Long");
    assertThat(error(EXPRS.withWeight(Zoo.If.class, 2))).contains("Zoo$If");
    assertThrows(IllegalArgumentException.class, () -> EXPRS.withWeight(Lit.class, Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> EXPRS.next(new Random(0), 0));
  }

  @Test
  void aGrammarWithNoFiniteTreeIsAnError() {
    assertThat(error(EXPRS.without(Lit.class, Var.class, Call.class))).contains("no finite tree");
  }

  @Test
  void aConstructorThatRefusesIsTriedAgainAndThenNamed() {
    RandomTrees<Fussy> fussy = RandomTrees.of(RandomTreesTestFussyTrees.family());
    List<Object> nodes =
        nodes(
            fussy.without(Fussy.Never.class, Fussy.Flat.class, Fussy.Many.class),
            RandomTreesTestFussyTrees::of);
    assertThat(nodes.stream().map(Object::getClass).distinct()).hasSize(5);
    assertThat(nodes.size() / 100).isIn(Range.closed(45, 90));
    Throwable thrown = assertThrows(IllegalStateException.class, () -> many(fussy, 9));
    assertThat(thrown).hasMessageThat().contains("random RandomTreesTest.Fussy.Never");
    assertThat(thrown).hasCauseThat().hasMessageThat().isEqualTo("not today");
  }

  private static Fussy madeOnlyOf(Class<?> type, int size) {
    return RandomTrees.of(RandomTreesTestFussyTrees.family())
        .without(Fussy.class)
        .withWeight(Fussy.Done.class, 1)
        .withWeight(type, 1)
        .next(new Random(1), size);
  }

  @Test
  void triesInsideTriesComeToAnEnd() {
    assertThrows(IllegalStateException.class, () -> madeOnlyOf(Fussy.Never.class, 50));
    assertThat(madeOnlyOf(Fussy.Not.class, 500)).isEqualTo(new Fussy.Not(new Fussy.Done()));
    assertThat(madeOnlyOf(Fussy.Flat.class, 1000)).isInstanceOf(Fussy.Flat.class);
    assertThat(RandomTreesTestFussyTrees.of(madeOnlyOf(Fussy.Many.class, 500)).treeSize())
        .isIn(Range.closed(400L, 700L));
  }

  @Test
  void aGeneratorOfTheWrongTypeIsNamed() {
    assertThat(
            assertThrows(
                IllegalStateException.class,
                () -> many(EXPRS.with(Var.class, "name", random -> 1), 9)))
        .hasMessageThat()
        .contains("Var.name: expected String, but got Integer");
  }

  @Test
  void aGenericRootNeedsItsArgument() {
    RandomTrees<Tree<String>> trees = RandomTrees.of(TreeTrees.<String>family());
    assertThat(error(trees)).contains("withTypeArguments");
    assertThat(
            all(nodes(trees.withTypeArguments(String.class), tree -> tree), Tree.Leaf.class)
                .flatMap(
                    leaf ->
                        Stream.concat(Stream.of(leaf.value()), ((List<?>) leaf.more()).stream()))
                .map(Object::getClass)
                .distinct())
        .containsExactly(String.class);
  }

  @Test
  void typeArgumentsOfSlotsAreRespected() {
    for (Typed<?> tree :
        many(RandomTrees.of(TypedTrees.family()).withTypeArguments(Boolean.class), 30)) {
      assertThat(tree.evaluate()).isInstanceOf(Boolean.class);
    }
  }

  @Test
  void examplesSupplyAnOpenFamilyAndUncommonData() {
    Plan scan = new Scan("people", Locale.ITALY);
    RandomTrees<Plan> plans = RandomTrees.like(new Filter(new Lit(1), new Join(scan, scan)));
    List<Object> nodes = nodes(plans, tree -> tree);
    assertThat(nodes.stream().map(Object::getClass).distinct()).hasSize(8);
    assertThat(all(nodes, Scan.class).map(Scan::locale).distinct()).containsExactly(Locale.ITALY);
    assertThat(error(RandomTrees.of(TreeFamily.containing(scan)))).contains("withExamples");
    assertThat(error(RandomTrees.like(new Scan("t", null))))
        .contains("For Locale in Plan.Scan.locale");
  }

  @Test
  void aTreeMayBeDeeperThanTheStack() throws Exception {
    RandomTrees<Expr> chains = EXPRS.without(Add.class, Call.class);
    assertThat(onSmallStack(() -> chains.next(new Random(0), 200_000)).treeHeight())
        .isEqualTo(200_000);
  }
}
