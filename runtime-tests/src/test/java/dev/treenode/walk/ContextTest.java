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
import dev.treenode.walk.Term.In;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Match;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class ContextTest {
  @Test
  void aLetBindsInItsBodyAlone() {
    Term tree = new Let("x", X, new Add(X, Y)); // let x = x in x + y
    Term result =
        Walk.of(tree, true) // the context: whether x is free here
            .onEnter(
                Let.class,
                (let, step) -> step.passDown("body", step.context() && !let.name().equals("x")))
            .onExit(
                Var.class,
                (var, step) -> step.replace(step.context() && var.equals(X) ? num(7) : var))
            .run();
    assertThat(result).isEqualTo(new Let("x", num(7), new Add(X, Y)));
  }

  @Test
  void eachArmGetsItsOwnContext() {
    assertThat(
            leafContexts(
                (match, step) ->
                    step.passDownByIndex(
                        "arms.body", i -> step.context() + match.arms().get(i).name())))
        .containsExactly("", "", "a", "b", "")
        .inOrder();
  }

  @Test
  void theLaterOfTwoCallsWins() {
    assertThat(
            leafContexts(
                (match, step) -> {
                  step.passDown("subject", "lost");
                  step.passDown("all");
                  step.passDown("arms", "arm");
                  step.passDown("arms.guard", null);
                }))
        .containsExactly("all", null, "arm", "arm", "all")
        .inOrder();
  }

  private static List<String> leafContexts(BiConsumer<Match, Step<Term, String>> hook) {
    List<String> contexts = new ArrayList<>();
    Walk.of(Terms.match(), "")
        .onEnter(Match.class, hook)
        .onEnter((node, step) -> contexts.add(step.context()))
        .run();
    return contexts.subList(1, contexts.size());
  }

  @Test
  void aContextByIndexCanUseWhatEarlierSiblingsFound() {
    int[] total = {0};
    Term result =
        Walk.of(call("f", num(1), num(2), num(3)), 0)
            .onEnter(Call.class, (call, step) -> step.passDownByIndex("args", i -> total[0]))
            .onExit(Num.class, (num, step) -> total[0] += num.value())
            .onExit(Num.class, (num, step) -> step.replace(num(step.context())))
            .run();
    assertThat(result).isEqualTo(call("f", num(0), num(1), num(3)));
  }

  @Test
  void aMisspeltComponentIsRefusedEvenWhenItWouldBeEmpty() {
    Term bare = new Match(X, List.of(), Optional.empty());
    for (String name : List.of("arm", "armsx", "arms.", "arms.bdy", "arms.name", "subject.x", "")) {
      Walk<Term, Integer> walk =
          Walk.of(bare, 0).onEnter(Match.class, (match, step) -> step.passDown(name, 1));
      assertThat(assertThrows(TreeException.class, walk::run))
          .hasMessageThat()
          .isEqualTo("Match has no component \"" + name + "\" that holds nodes");
    }
    Walk<Term, Integer> valid =
        Walk.of(bare, 0).onEnter(Match.class, (match, step) -> step.passDown("arms.body", 1));
    assertThat(valid.run()).isSameInstanceAs(bare);
  }

  @Test
  void aContextCrossesFamilies() {
    Query query = Terms.nestedQuery();
    List<String> found = new ArrayList<>();
    Walk.acrossFamilies(query, 0)
        .onEnter(In.class, (in, step) -> step.passDown("query", step.context() + 1))
        .onEnter(Query.Table.class, (table, step) -> found.add(table.name() + step.context()))
        .run();
    assertThat(found).containsExactly("u1", "t0").inOrder();
  }
}
