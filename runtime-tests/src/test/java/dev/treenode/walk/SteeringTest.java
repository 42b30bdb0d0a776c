package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.match;
import static dev.treenode.walk.Terms.num;
import static dev.treenode.walk.Terms.wrap;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SteeringTest {
  private static Folding<Term, String, String> printing(Term tree) {
    return Walk.of(tree, "")
        .folding(
            (node, results, step) ->
                node instanceof Var var ? var.name() + step.context() : results.all().toString());
  }

  @Test
  void aLaterChildsContextComesFromEarlierResults() {
    for (int depth : new int[] {0, 62, 63, 64, 65, 200}) {
      String text =
          printing(wrap(call("f", X, Y, X), depth, Neg::new))
              .before(
                  TermSlots.CALL_ARGS,
                  (call, arg) -> arg.passDown(arg.index() == 0 ? "0" : arg.earlier().last()))
              .fold();
      assertThat(text).isEqualTo("[".repeat(depth) + "[x0, yx0, xyx0]" + "]".repeat(depth));
    }
  }

  @Test
  void aSkippedChildHasNoResultEvenIfTheSameObjectIsInAnotherSlot() {
    Folding<Term, String, String> fold =
        Walk.<Term, String>define()
            .<String>folding(
                (node, results, step) ->
                    node instanceof Add add
                        ? results.of(add.left()) + results.in(TermSlots.ADD_RIGHT)
                        : "x")
            .before(TermSlots.ADD_RIGHT, (add, right) -> right.skip());
    assertThat(fold.on(new Add(X, X)).fold()).isEqualTo("x[null]");
    assertThrows(
        TreeException.class,
        () -> fold.before(TermSlots.ADD_LEFT, (add, left) -> left.skip()).on(new Add(X, X)).fold());
  }

  @Test
  void aSlotInAHelperIsSteeredForEachHelper() {
    List<String> entered = new ArrayList<>();
    Walk.of(match())
        .onEnter(Num.class, (num, step) -> entered.add(step.cursor().path()))
        .folding((node, results, step) -> 0)
        .before(
            TermSlots.MATCH_ARMS_BODY,
            (match, body) -> body.skipIf(match.arms().get(body.index()).guard() != null))
        .fold();
    assertThat(entered).containsExactly("arms[0].guard", "arms[1].body", "otherwise").inOrder();
  }

  @Test
  void aWideListIsSteeredInLinearTime() {
    List<Term> args = IntStream.range(0, 200_000).<Term>mapToObj(Terms::num).toList();
    int last =
        Walk.of(new Call("f", args), 0)
            .<Integer>folding(
                (node, results, step) -> node instanceof Num ? step.context() + 1 : results.last())
            .before(
                TermSlots.CALL_ARGS,
                (call, arg) ->
                    arg.passDown(
                        arg.index() == 0 ? 0 : arg.earlier().of(call.args().get(arg.index() - 1))))
            .fold();
    assertThat(last).isEqualTo(200_000);
  }

  @Test
  void aFolderWithStateIsNotGivenAnotherSlotsResult() {
    Term sum = new Add(num(1), num(2));
    List<String> code = new ArrayList<>();
    Function<Function<Results<Term, String>, String>, Walk.Folder<Term, Void, String>> emitting =
        operands ->
            (node, results, step) -> {
              if (node instanceof Num num) {
                return "" + num.value();
              }
              code.add("r" + code.size() + "=" + operands.apply(results));
              return "r" + (code.size() - 1);
            };
    Walk<Term, Void> walk = Walk.of(new Add(sum, sum));
    walk.fold(
        emitting.apply(results -> results.in(TermSlots.ADD_LEFT).get(0) + "+" + results.last()));
    assertThat(code).containsExactly("r0=1+2", "r1=1+2", "r2=r0+r1").inOrder();
    assertThat(
            assertThrows(
                TreeException.class,
                () ->
                    walk.fold(
                        emitting.apply(
                            results -> results.last().equals("2") ? "" : results.of(sum)))))
        .hasMessageThat()
        .startsWith("Add has two results for Add");
  }
}
