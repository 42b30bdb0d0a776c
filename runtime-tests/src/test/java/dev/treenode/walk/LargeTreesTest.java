package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.num;

import dev.treenode.SmallHeap;
import dev.treenode.TreeException;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * A million levels or siblings, on a 256 KB stack. Each test asks something at every node, so it
 * would not end if that took time in proportion to the tree.
 */
class LargeTreesTest {
  private static final int SIZE = 1_000_000;

  private static Term deep(Term leaf) {
    return Terms.wrap(leaf, SIZE, Neg::new);
  }

  private static Term wide(int size) {
    return new Call("f", IntStream.range(0, size).<Term>mapToObj(Num::new).toList());
  }

  @Test
  void aDeepFoldHasContextsAndCursorsAndRewrites() throws Exception {
    Walk.Folded<Term, Integer> folded =
        onSmallStack(
            () ->
                Walk.of(deep(X), 0)
                    .visitOnce()
                    .onEnter(Neg.class, (neg, step) -> step.passDown("operand", step.context() + 1))
                    .onExit(Var.class, (var, step) -> step.replace(num(step.context())))
                    .foldAndRewrite(
                        (node, results, step) ->
                            (step.cursor().component().equals("operand") ? 1 : 0)
                                + (node instanceof Neg neg ? results.of(neg.operand()) : 0)));
    assertThat(folded.result()).isEqualTo(SIZE);
    assertThat(folded.tree().structurallyEquals(deep(num(SIZE)))).isTrue();
  }

  @Test
  void aWideFoldHasContextsAndCursorsAndDeletes() throws Exception {
    Walk.Folded<Term, Integer> folded =
        onSmallStack(
            () ->
                Walk.of(wide(SIZE), 0)
                    .onEnter(Call.class, (call, step) -> step.passDownByIndex("args", i -> i))
                    .foldAndRewrite(
                        (node, results, step) -> {
                          if (node instanceof Call call) {
                            return call.args().stream().mapToInt(results::of).sum();
                          } else if (step.cursor().nextSibling().isEmpty()) {
                            step.delete();
                          }
                          return step.cursor().index() == step.context() ? 1 : 0;
                        }));
    assertThat(folded.result()).isEqualTo(SIZE - 1);
    assertThat(folded.tree().structurallyEquals(wide(SIZE - 1))).isTrue();
  }

  @Test
  void aStopAtTheBottomKeepsItsChange() throws Exception {
    Term result =
        onSmallStack(
            () ->
                Walk.acrossFamilies(deep(X))
                    .onExit(
                        (node, step) -> {
                          step.replace(Y);
                          step.stop();
                        })
                    .run(Term.class));
    assertThat(result.structurallyEquals(deep(Y))).isTrue();
  }

  @Test
  void aDeepCursorHasAPathAndAShortName() throws Exception {
    Term tree = deep(X);
    List<Cursor<Term>> found = new ArrayList<>();
    Walk<Term, Void> walk = Walk.of(tree).onEnter(Var.class, (v, step) -> found.add(step.cursor()));
    Cursor<Term> followed = onSmallStack(() -> Cursor.of(walk.run()).follow(found.get(0).path()));
    assertThat(onSmallStack(() -> followed.equals(found.get(0)))).isTrue();
    assertThat(onSmallStack(() -> followed.ancestors().count())).isEqualTo(SIZE);
    assertThat(followed.toString().length()).isLessThan(200);
  }

  @Test
  void aBatchEditsEveryLevelOrSibling() throws Exception {
    Term comb = Terms.wrap(X, SIZE, term -> new Add(term, num(1)));
    for (Term tree : List.of(comb, wide(SIZE / 4))) {
      Edits<Term> edits = Edits.on(tree);
      Walk<Term, Void> walk =
          Walk.of(tree).onEnter(Num.class, (num, step) -> edits.replace(step.cursor(), Y));
      onSmallStack(walk::run);
      Term expected = tree.transformUp(Num.class, num -> Y);
      assertThat(onSmallStack(edits::apply).structurallyEquals(expected)).isTrue();
    }
  }

  @Test
  void anAttributeIsAskedAtEveryLevel() throws Exception {
    Attribute<Term, Integer> height =
        Attribute.define((node, self) -> node instanceof Neg neg ? self.of(neg.operand()) + 1 : 0);
    assertThat(onSmallStack(() -> deep(X).preOrder().mapToLong(height::of).sum()))
        .isEqualTo((long) SIZE * (SIZE + 1) / 2);
  }

  @Test
  void everyLevelOfEqualAndCollidingChainsIsAKey() throws Exception {
    int height = SIZE / 10;
    Term[] chains =
        List.of("Aa", "Aa", "BB").stream()
            .map(name -> Terms.wrap(new Var(name), height, Neg::new))
            .toArray(Term[]::new);
    StructuralKey.Table table = new StructuralKey.Table();
    Set<StructuralKey<Term>> keys = new HashSet<>();
    onSmallStack(() -> Terms.call("f", chains).map(node -> keys.add(table.keyOf(node))));
    assertThat(keys.size()).isEqualTo(2 * (height + 1) + 1);
  }

  @Test
  void aDeepTreeIsAKey() throws Exception {
    assertThat(
            onSmallStack(
                () -> StructuralKey.of(deep(X)).equals(new StructuralKey.Table().keyOf(deep(X)))))
        .isTrue();
  }

  @Test
  void aHookThatKeepsWrappingEndsWithin512Megabytes() throws Exception {
    assertThat(SmallHeap.outputOf(EndlessWrapping.class, 0)).contains("depth limit of 2500000");
  }

  static final class EndlessWrapping {
    public static void main(String[] args) {
      try {
        Walk.of(X, "")
            .visitOnce()
            .onEnter(Var.class, (var, step) -> step.replace(new Add(var, num(1))))
            .onEnter(Add.class, (add, step) -> step.passDown("left", step.cursor().component()))
            .run();
      } catch (TreeException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
