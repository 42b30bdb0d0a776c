package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.treenode.TreeNode;
import dev.treenode.core.Expr.Add;
import dev.treenode.core.Expr.Lit;
import dev.treenode.core.Expr.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Spliterator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

/** Holds every traversal to {@link Naive}, on both sides of the hand-over to the explicit stack. */
@PropertyDefaults(tries = 100)
class TraversalPropertiesTest {
  private static Expr sampleRule(Expr node) {
    if (node instanceof Lit lit && lit.value() == 1) {
      return new Add(new Lit(2), new Lit(7));
    } else if (node instanceof Lit lit && lit.value() == 2) {
      return new Lit(9);
    }
    return node instanceof Expr.Case choice && choice.otherwise() != null
        ? choice.otherwise()
        : node;
  }

  private static void assertSameNodes(List<?> actual, List<?> expected) {
    assertThat(actual.size()).isEqualTo(expected.size());
    for (int i = 0; i < actual.size(); i++) {
      assertSame(expected.get(i), actual.get(i));
    }
  }

  @Property(seed = "1")
  void childrenAreFoundInDeclarationOrderAndObeyTheLaws(@ForAll long seed) {
    for (Expr node : Naive.order(Trees.random(seed), true)) {
      List<Expr> children = node.children();
      assertSameNodes(children, Naive.children(node));
      assertSame(node, node.withNewChildren(children));
      assertSame(node, node.mapChildren(child -> child));
      List<Expr> first = children.stream().<Expr>map(child -> new Var("first")).toList();
      List<Expr> second = children.stream().<Expr>map(child -> new Var("second")).toList();
      assertSameNodes(Naive.children(node.withNewChildren(first)), first);
      assertThat(Naive.text(node.withNewChildren(first).withNewChildren(second)))
          .isEqualTo(Naive.text(node.withNewChildren(second)));
      assertThat(Naive.text(node.mapChildren(child -> new Var("first"))))
          .isEqualTo(Naive.text(node.withNewChildren(first)));
      assertTrue(
          node.makeCopy(node.mapProductIterator(element -> element).toArray())
              .structurallyEquals(node));
    }
  }

  @Property(seed = "2")
  void readsFollowTheNaiveOrder(@ForAll long seed) {
    Expr tree = Trees.random(seed);
    List<Expr> pre = Naive.order(tree, true);
    List<Expr> post = Naive.order(tree, false);
    List<Expr> seen = new ArrayList<>();
    tree.foreach(seen::add);
    assertSameNodes(seen, pre);
    seen.clear();
    tree.foreachUp(seen::add);
    assertSameNodes(seen, post);
    assertSameNodes(tree.map(node -> node), pre);
    assertSameNodes(tree.preOrder().toList(), pre);
    assertSameNodes(tree.postOrder().toList(), post);
    // A limit makes a stream ask for one node at a time.
    assertSameNodes(tree.preOrder().limit(pre.size()).toList(), pre);
    assertSameNodes(tree.postOrder().limit(pre.size()).toList(), post);
    seen.clear();
    Spliterator<Expr> resumed = tree.preOrder().spliterator();
    resumed.tryAdvance(seen::add);
    resumed.forEachRemaining(seen::add);
    resumed.forEachRemaining(seen::add);
    assertSameNodes(seen, pre);
    assertSameNodes(
        tree.flatMap(Naive::children),
        pre.stream().flatMap(node -> Naive.children(node).stream()).toList());
    assertSameNodes(
        tree.collectLeaves(), pre.stream().filter(node -> Naive.children(node).isEmpty()).toList());
    assertThat(tree.treeSize()).isEqualTo(pre.size());
    assertThat(tree.treeHeight()).isEqualTo(Naive.height(tree));
    List<Expr> folded =
        tree.fold(
            (node, below) ->
                Stream.concat(below.stream().flatMap(List::stream), Stream.of(node)).toList());
    assertSameNodes(folded, post);
  }

  @Property(seed = "3")
  void collectingAndFindingAgreeWithAFilter(@ForAll long seed) {
    Expr tree = Trees.random(seed);
    List<Expr> pre = Naive.order(tree, true);
    List<Lit> literals = pre.stream().filter(Lit.class::isInstance).map(Lit.class::cast).toList();
    List<Integer> values = literals.stream().map(Lit::value).toList();
    Function<Expr, Optional<Integer>> valueOf =
        node -> node instanceof Lit lit ? Optional.of(lit.value()) : Optional.empty();
    assertSameNodes(tree.collect(Lit.class), literals);
    assertThat(tree.collect(Lit.class, Lit::value)).isEqualTo(values);
    assertThat(tree.collect(valueOf)).isEqualTo(values);
    assertThat(tree.collectFirst(Lit.class)).isEqualTo(literals.stream().findFirst());
    assertThat(tree.collectFirst(Lit.class, Lit::value)).isEqualTo(values.stream().findFirst());
    assertThat(tree.collectFirst(valueOf)).isEqualTo(values.stream().findFirst());
    assertThat(tree.exists(Lit.class::isInstance)).isEqualTo(!literals.isEmpty());

    int wanted = new Random(seed).nextInt(pre.size());
    List<Expr> asked = new ArrayList<>();
    assertSame(
        pre.get(wanted), tree.find(node -> asked.add(node) && asked.size() > wanted).orElseThrow());
    assertSameNodes(asked, pre.subList(0, wanted + 1));
  }

  @Property(seed = "4")
  void rewritesOfferTheSameNodesAndGiveTheSameTree(@ForAll long seed) {
    Expr tree = Trees.random(seed);
    String before = Naive.text(tree);
    assertThat(trace(tree::transformUp)).isEqualTo(trace(rule -> Naive.up(tree, rule)));
    assertThat(trace(tree::transformDown)).isEqualTo(trace(rule -> Naive.down(tree, rule)));
    assertThat(trace(tree::transform)).isEqualTo(trace(rule -> Naive.down(tree, rule)));
    assertThat(trace(rule -> tree.transformUp(Lit.class, rule)))
        .isEqualTo(trace(rule -> Naive.up(tree, onLiterals(rule))));
    assertThat(trace(rule -> tree.transformDown(Lit.class, rule)))
        .isEqualTo(trace(rule -> Naive.down(tree, onLiterals(rule))));
    assertThat(Naive.text(tree)).isEqualTo(before);
  }

  private static UnaryOperator<Expr> onLiterals(UnaryOperator<Expr> rule) {
    return node -> node instanceof Lit ? rule.apply(node) : node;
  }

  private static List<String> trace(Function<UnaryOperator<Expr>, Expr> rewrite) {
    List<String> trace = new ArrayList<>();
    Expr result =
        rewrite.apply(
            node -> {
              trace.add(node instanceof Expr.Neg ? "Neg" : Naive.text(node));
              return sampleRule(node);
            });
    trace.add(Naive.text(result));
    return trace;
  }

  @Property(seed = "5")
  void whatIsUntouchedIsShared(@ForAll long seed) {
    Expr tree = Trees.random(seed);
    assertSame(tree, tree.transformUp(node -> node));
    assertSame(tree, tree.transformDown(node -> node));
    assertSame(tree, tree.transformAllUp(Expr.class, node -> node));
    List<Expr> before = Naive.order(tree, true);
    List<Expr> after = Naive.order(tree.transformUp(Lit.class, lit -> new Lit(lit.value())), true);
    for (int i = 0; i < before.size(); i++) {
      assertThat(after.get(i) != before.get(i))
          .isEqualTo(before.get(i).exists(Lit.class::isInstance));
    }
  }

  @Property(seed = "6")
  void aRuleThatThrowsLeavesTheTreeAndLaterRewritesIntact(@ForAll long seed, @ForAll boolean down) {
    Expr tree = Trees.random(seed);
    String before = Naive.text(tree);
    int[] callsLeft = {new Random(seed).nextInt((int) tree.treeSize())};
    RuntimeException thrown = new IllegalStateException();
    UnaryOperator<Expr> failing =
        node -> {
          if (callsLeft[0]-- == 0) {
            throw thrown;
          }
          return node instanceof Lit ? new Lit(-1) : node;
        };
    Function<UnaryOperator<Expr>, Expr> rewrite = down ? tree::transformDown : tree::transformUp;
    assertSame(thrown, assertThrows(IllegalStateException.class, () -> rewrite.apply(failing)));
    assertThat(Naive.text(tree)).isEqualTo(before);
    assertThat(trace(rewrite))
        .isEqualTo(trace(rule -> down ? Naive.down(tree, rule) : Naive.up(tree, rule)));
  }

  @Property(seed = "7")
  void crossingFamiliesReachesEveryNode(@ForAll long seed) {
    Expr tree = Trees.random(seed);
    List<TreeNode<?>> all = Naive.allFamilies(tree);
    assertSameNodes(tree.collectAll(Object.class), all);
    List<Integer> raised =
        all.stream().filter(Lit.class::isInstance).map(node -> ((Lit) node).value() + 1).toList();
    for (Expr result :
        List.of(
            tree.transformAllUp(Lit.class, lit -> new Lit(lit.value() + 1)),
            tree.transformAllDown(Lit.class, lit -> new Lit(lit.value() + 1)))) {
      assertThat(result.collectAll(Lit.class).stream().map(Lit::value).toList()).isEqualTo(raised);
      assertThat(Naive.allFamilies(result)).hasSize(all.size());
    }
  }

  @Property(seed = "8")
  void equalityAndHashSeeExactlyTheContents(@ForAll long seed) {
    Expr tree = Trees.random(seed);
    Expr twin = Trees.random(seed);
    assertTrue(tree.structurallyEquals(twin));
    assertThat(twin.structuralHash()).isEqualTo(tree.structuralHash());
    int[] literalsLeft = {new Random(seed).nextInt(1 + twin.collectAll(Lit.class).size())};
    Expr edited = twin.transformAllUp(Lit.class, lit -> literalsLeft[0]-- == 0 ? new Lit(-1) : lit);
    boolean same = Naive.text(edited).equals(Naive.text(tree));
    assertThat(tree.fastEquals(edited)).isEqualTo(same);
    assertThat(edited.structurallyEquals(tree)).isEqualTo(same);
    assertThat(edited.structuralHash() == tree.structuralHash()).isEqualTo(same);
  }
}
