package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.nestedQuery;
import static dev.treenode.walk.Terms.num;
import static dev.treenode.walk.Terms.wrap;

import dev.treenode.CurrentOrigin;
import dev.treenode.Origin;
import dev.treenode.TreeNodeClass;
import dev.treenode.print.TreeDiff;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Bag;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.In;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Var;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Inputs on which an operation once took too long, overflowed the stack or kept too much. */
class HardInputsTest {
  private record Depth(int value) {}

  private record Chain(Chain outer) {}

  private static <C> int visits(Term tree, C context, Function<C, C> next) {
    int[] count = {0};
    Walk.of(tree, context)
        .visitOnce()
        .onEnter(
            (node, step) -> {
              count[0]++;
              step.passDown(next.apply(step.context()));
            })
        .run();
    return count[0];
  }

  @Test
  void equalContextsAreOneVisit() {
    Term dag = wrap(X, 18, term -> new Add(new Neg(term), new Neg(term)));
    assertThat(visits(dag, 1000, depth -> depth + 1)).isEqualTo(55);
    assertThat(visits(dag, new Depth(0), depth -> new Depth(depth.value() + 1))).isEqualTo(55);
  }

  @Test
  void equalContextsAreOneVisitAtAnyDepth() throws Exception {
    Term dag = wrap(X, 50_000, term -> new Add(new Neg(term), new Neg(term)));
    onSmallStack(
        () -> {
          assertThat(visits(dag, new Depth(0), depth -> new Depth(depth.value() + 1)))
              .isEqualTo(150_001);
          assertThat(visits(dag, List.of(0), list -> List.of(list.get(0) + 1))).isEqualTo(150_001);
          assertThat(visits(dag, new Chain(null), Chain::new)).isEqualTo(150_001);
          return dag;
        });
  }

  @Test
  void aNodeIsVisitedOnceForEachOfManyDeepContexts() {
    // A node is reached at each depth from its level to twice its level.
    Term dag = wrap(wrap(X, 100, term -> new Add(term, new Neg(term))), 1_000, Neg::new);
    int expected = visits(dag, 0, depth -> depth + 1);
    assertThat(expected).isEqualTo(1_000 + 101 * 101);
    assertThat(visits(dag, new Depth(0), depth -> new Depth(depth.value() + 1)))
        .isEqualTo(expected);
  }

  @Test
  void theContextsOfATreeWithNoSharingAreNeverCompared() {
    Supplier<Object> incomparable =
        () ->
            new AbstractList<>() {
              @Override
              public Object get(int index) {
                throw new AssertionError("compared or hashed");
              }

              @Override
              public int size() {
                return 1;
              }
            };
    assertThat(visits(new Add(X, Y), incomparable.get(), outer -> incomparable.get())).isEqualTo(3);
  }

  @Test
  void aChainOfContextsIsNotHashedWhereNothingIsShared() {
    assertThat(visits(wrap(X, 100_000, Neg::new), new Chain(null), Chain::new)).isEqualTo(100_001);
    Chain chain = null;
    for (int i = 0; i < 500_000; i++) {
      chain = new Chain(chain);
    }
    assertThat(visits(new Neg(X), chain, Chain::new)).isEqualTo(2);
  }

  @Test
  void twoListsThatStartEqualEachGetTheirOwnFindings() {
    List<Term> outer = new ArrayList<>();
    List<Term> inner = new ArrayList<>();
    Walk.of(new Add(new Neg(X), X), outer)
        .visitOnce()
        .onEnter(Neg.class, (neg, step) -> step.passDown(inner))
        .onEnter(Var.class, (var, step) -> step.context().add(var))
        .run();
    assertThat(inner).containsExactly(X);
    assertThat(outer).containsExactly(X);
  }

  private static final Attribute<Query, Integer> TABLES =
      Attribute.define(
          (query, self) ->
              query instanceof Query.Filter filter
                  ? self.of(filter.input())
                      + HardInputsTest.SUBQUERY_TABLES.of(filter.conditions().get(0))
                  : 1);

  private static final Attribute<Term, Integer> SUBQUERY_TABLES =
      Attribute.define((term, self) -> term instanceof In in ? TABLES.of(in.query()) : 0);

  @Test
  void attributesOfTwoFamiliesAskEachOtherAtAnyDepth() {
    Query query = new Query.Table("t");
    for (int i = 0; i < 50_000; i++) {
      query = new Query.Filter(List.of(new In(query, X)), new Query.Table("t"));
    }
    assertThat(TABLES.of(query)).isEqualTo(50_001);
  }

  @Test
  void anyUseOfAnAttributeFreesTheValuesOfDeadNodes() throws InterruptedException {
    Attribute<Term, Object> large = Attribute.define((node, self) -> new Object());
    Object kept = large.of(X);
    WeakReference<Object> dead = new WeakReference<>(large.of(new Neg(X)));
    for (int i = 0; i < 100 && dead.get() != null; i++) {
      System.gc();
      Thread.sleep(5);
      assertThat(large.of(X)).isSameInstanceAs(kept);
    }
    assertThat(dead.get()).isNull();
  }

  @Test
  void aPathIntoAWideListOrMapIsFollowedWithoutReadingItAll() {
    int width = 40_000;
    Map<String, Term> named = new TreeMap<>();
    IntStream.range(0, width).forEach(i -> named.put("k" + i, X));
    Term bag = new Bag(new Term[0], named, List.of(), Map.entry(X, X));
    Term tree = new Add(new Call("f", Collections.nCopies(width, X)), bag);
    Cursor<Term> root = Cursor.of(tree);
    Edits<Term> edits = Edits.on(tree);
    for (int i = 0; i < width; i++) {
      edits.replace(Cursor.of(tree).follow("left.args[" + i + "]"), Y);
      edits.replace(root.follow("right.named[" + i + "]"), Y);
    }
    assertThat(edits.apply().collect(Var.class).stream().filter(Y::equals).count())
        .isEqualTo(2 * width);
  }

  @Property(tries = 100, seed = "15")
  void everyCursorsPathLeadsBackToIt(@ForAll long seed) {
    var view = Terms.random(seed).acrossFamilies();
    Walk.of(view)
        .onEnter(
            (node, step) ->
                assertThat(Cursor.of(view).follow(step.cursor().path())).isEqualTo(step.cursor()))
        .run();
  }

  @Test
  void overlappingEditsAreLeftOutAndListed() {
    Term tree = call("f", new Neg(X), new Neg(Y));
    Cursor<Term> root = Cursor.of(tree);
    Edits<Term> fixes =
        Edits.on(tree)
            .leavingOutOverlaps()
            .replace(root.follow("args[0]"), num(1))
            .replace(root.follow("args[0].operand"), num(2)) // inside the first
            .replace(root.follow("args[1].operand"), num(3))
            .delete(root.follow("args[1]")); // around the third
    assertThat(fixes.apply()).isEqualTo(call("f", num(1), new Neg(num(3))));
    assertThat(
            fixes.leftOut().stream()
                .map(overlap -> overlap.at().path() + " " + overlap.earlier().path())
                .toList())
        .containsExactly("args[0].operand args[0]", "args[1] args[1].operand")
        .inOrder();
  }

  @Test
  void keysOfNamesWithOneHashCodeStayQuick() {
    StructuralKey.Table table = new StructuralKey.Table();
    Map<StructuralKey<Term>, Integer> keys = new HashMap<>();
    for (int i = 0; i < 1 << 16; i++) {
      String name = Integer.toBinaryString(i | 1 << 16).replace("0", "Aa").replace("1", "BB");
      keys.put(table.keyOf(new Var(name)), i);
    }
    assertThat(keys).hasSize(1 << 16);
  }

  private static Term row(String key, Term value) {
    Map<String, Term> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    named.put(key, value);
    return new Bag(new Term[0], named, List.of(), Map.entry(X, X));
  }

  @Test
  void aDiffAgreesWithEqualityAndACursorFollowsItsPath() {
    assertThat(row("a", X).structurallyEquals(row("A", X))).isFalse();
    assertThat(TreeDiff.between(row("a", X), row("A", X))).isPresent();
    Term before = row("a", X);
    String path = TreeDiff.between(before, row("a", new Neg(X))).orElseThrow().path();
    assertThat(Cursor.of(before).follow(path).component()).isEqualTo("named");
  }

  @TreeNodeClass
  record Holder(Object data) implements HardInputsTestHolderOps {}

  @Test
  void deepAndCyclicDataIsComparedAndHashed() {
    Supplier<Object> deep =
        () ->
            IntStream.range(0, 100_000)
                .boxed()
                .<Object>reduce(0, (inner, i) -> List.of(inner), (a, b) -> a);
    Supplier<Object> cyclic =
        () -> {
          List<Object> list = new ArrayList<>();
          list.add(list);
          return list;
        };
    for (Supplier<Object> data : List.of(deep, cyclic)) {
      assertThat(new Holder(data.get()).structurallyEquals(new Holder(data.get()))).isTrue();
      assertThat(new Holder(data.get()).structuralHash())
          .isEqualTo(new Holder(data.get()).structuralHash());
      assertThat(new Holder(data.get()).structurallyEquals(new Holder(List.of(1)))).isFalse();
    }
  }

  @Test
  void anOriginThatARuleSetsEndsWithTheRule() {
    List<Origin> seen = new ArrayList<>();
    new Holder(1)
        .transformUp(
            holder -> {
              CurrentOrigin.setPosition(7, 7);
              return holder;
            });
    seen.add(CurrentOrigin.get());
    nestedQuery()
        .transformUp(
            query -> {
              seen.add(CurrentOrigin.get());
              CurrentOrigin.setPosition(7, 7);
              return query;
            });
    assertThat(seen).containsExactly(Origin.NONE, Origin.NONE, Origin.NONE);
  }

  @Test
  void aResetLetsGoOfTheClassLoader() throws Exception {
    WeakReference<ClassLoader> loader = setAndResetInOwnLoader();
    for (int i = 0; i < 20 && loader.get() != null; i++) {
      System.gc();
    }
    assertThat(loader.get()).isNull();
  }

  private static WeakReference<ClassLoader> setAndResetInOwnLoader() throws Exception {
    URL[] runtime = {CurrentOrigin.class.getProtectionDomain().getCodeSource().getLocation()};
    try (var loader = new URLClassLoader(runtime, null)) {
      Class<?> current = loader.loadClass(CurrentOrigin.class.getName());
      current.getMethod("setPosition", int.class, int.class).invoke(null, 1, 1);
      current.getMethod("reset").invoke(null);
      return new WeakReference<>(loader);
    }
  }
}
