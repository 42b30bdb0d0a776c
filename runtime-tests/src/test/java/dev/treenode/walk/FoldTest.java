package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.num;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Match;
import dev.treenode.walk.Term.Mul;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import dev.treenode.walk.Walk.Folded;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

class FoldTest {
  @Test
  void aFoldCanRewriteWithTheResultsOfChildren() {
    Term tree = new Add(X, new Add(num(1), num(2)));
    Folded<Term, Integer> folded =
        Walk.of(tree)
            .foldAndRewrite(
                (node, results, step) -> {
                  if (node instanceof Add add) {
                    Integer left = results.of(add.left());
                    Integer right = results.of(add.right());
                    if (left != null && right != null) {
                      step.replace(num(left + right));
                      return left + right;
                    }
                  }
                  return node instanceof Num num ? num.value() : null;
                });
    assertThat(folded.tree()).isEqualTo(new Add(X, num(3)));
    assertThat(folded.result()).isNull(); // not a constant
  }

  @Test
  void resultsComeByComponentOrAllTogether() {
    String text =
        Walk.of(Terms.match())
            .fold(
                (node, results, step) ->
                    node instanceof Match
                        ? results.in("arms.body") + " of " + results.all()
                        : node instanceof Num num ? "" + num.value() : "x");
    assertThat(text).isEqualTo("[2, 3] of [x, 1, 2, 3, 4]");
  }

  @Test
  void aResultFollowsItsChildThroughAConstructorThatReorders() {
    String text =
        Walk.of(new Mul(X, Y))
            .onExit(Var.class, (var, step) -> step.replace(var.equals(X) ? num(1) : var))
            .fold(
                (node, results, step) ->
                    node instanceof Mul mul
                        ? results.of(mul.left()) + results.of(mul.right())
                        : ((Var) node).name());
    assertThat(text).isEqualTo("yx");
  }

  @Test
  void splicedNodesHaveTheResultOfTheOneTheyReplaced() {
    Object result =
        Walk.of(call("f", X, num(1)))
            .onExit(Var.class, (var, step) -> step.splice(List.of(num(8), num(9))))
            .fold(
                (node, results, step) ->
                    node instanceof Call call
                        ? call.args().stream().map(results::of).toList()
                        : node.nodeName());
    assertThat(result).isEqualTo(List.of("Var", "Var", "Num"));
  }

  @Test
  void aSharedChildThatIsVisitedOnceIsFoundEvenIfResultsHaveNoEquality() {
    for (int width : new int[] {2, 20}) {
      IntSupplier compiled =
          Walk.of(new Call("sum", Collections.nCopies(width, num(3))))
              .visitOnce()
              .fold(
                  (node, results, step) -> {
                    if (node instanceof Num num) {
                      return num::value;
                    }
                    List<IntSupplier> parts = node.children().stream().map(results::of).toList();
                    return () -> parts.stream().mapToInt(IntSupplier::getAsInt).sum();
                  });
      assertThat(compiled.getAsInt()).isEqualTo(3 * width);
    }
  }

  @Test
  void oneObjectWithTwoResultsIsRefusedAndNotGuessed() {
    Walk<Term, String> walk =
        Walk.of(new Let("x", X, X), "free")
            .onEnter(Let.class, (let, step) -> step.passDown("body", "bound"));
    assertThat(
            refusal(
                walk,
                (node, results, step) ->
                    node instanceof Let let ? results.of(let.body()) : step.context()))
        .startsWith("Let has two results for Var");
    assertThat(
            refusal(
                Walk.of(new Add(X, X), ""),
                (node, results, step) -> node == X ? step.cursor().component() : results.of(X)))
        .startsWith("Add has two results for Var");

    String byComponent =
        walk.fold((node, results, step) -> node == X ? step.context() : results.in("body").get(0));
    assertThat(byComponent).isEqualTo("bound");
    String same = walk.fold((node, results, step) -> node == X ? "same" : results.of(X));
    assertThat(same).isEqualTo("same");
  }

  @Test
  void aNodeThatWasNotVisitedAsAChildHasNoResult() {
    Walk.Folder<Term, String, String> askForX =
        (node, results, step) -> node instanceof Add ? results.of(X) : "";
    assertThat(refusal(Walk.of(new Add(new Neg(X), Y), ""), askForX))
        .startsWith("Add has no result for Var");
    assertThat(
            refusal(Walk.of(new Add(X, Y), "").onEnter((n, step) -> step.skipChildren()), askForX))
        .startsWith("Add has no result for Var");
  }

  private static String refusal(Walk<Term, String> walk, Walk.Folder<Term, String, String> folder) {
    return assertThrows(TreeException.class, () -> walk.fold(folder)).getMessage();
  }
}
