package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Code.*;
import static dev.treenode.rules.Fixtures.*;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.SmallStack;
import dev.treenode.TreeException;
import dev.treenode.TreeView;
import dev.treenode.rules.Expr.*;
import dev.treenode.walk.Cursor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** A rule's place and value, and the helpers for testing a rule. */
class RuleContextTest {
  private static final Rule<?> SCALE =
      Rule.bottomUpWithContext(
          "Scale", Num.class, (n, context) -> num(n.value() * context.value(Integer.class)));

  private final TreeView<Statement> program =
      CodeStatementTrees.of(
          new Choose(
              List.of(new Arm(num(1), new Print(new Lambda(new Print(num(2)))))),
              Map.of("k", sum(num(3), num(4)))));

  @Test
  void aPlaceCrossesFamiliesHelpersAndMaps() {
    List<String> seen = new ArrayList<>();
    Rule.topDownWithContext(
            "Look",
            Num.class,
            (n, at) -> {
              seen.add(
                  "%s %s %s %s"
                      .formatted(
                          at.component(),
                          at.index(),
                          at.parent(Sum.class).isPresent(),
                          at.enclosingContext(Lambda.class).map(RuleContext::path).orElse("-")));
              return n;
            })
        .apply(program);
    assertThat(seen)
        .containsExactly(
            "arms.test 0 false -",
            "value -1 false arms[0].body.value",
            "left -1 true -",
            "right -1 true -")
        .inOrder();
  }

  @Property(tries = 50, seed = "4", shrinking = ShrinkingMode.OFF)
  void aPlaceAgreesWithACursor(@ForAll long seed) {
    Expr tree = new RandomExprs(seed).tree();
    List<Object> seen = new ArrayList<>();
    Rule.topDownWithContext(
            "Look",
            Expr.class,
            (node, at) -> {
              Cursor<Object> cursor = Cursor.of(tree.acrossFamilies()).follow(at.path());
              assertThat(node).isSameInstanceAs(cursor.node());
              assertThat(List.of(at.depth(), at.component(), at.index()))
                  .isEqualTo(List.of(cursor.depth(), cursor.component(), cursor.index()));
              for (Class<?> type : List.of(Call.class, Plan.class, Neg.class)) {
                assertThat(at.enclosing(type).orElse(null))
                    .isSameInstanceAs(cursor.enclosing(type).orElse(null));
              }
              seen.add(node);
              return node;
            })
        .apply(tree);
    assertThat(seen).isEqualTo(tree.collectAll(Expr.class));
  }

  @Test
  void aTopDownRuleSeesItsOwnReplacementAsTheParent() {
    Rule<?> name =
        Rule.topDownWithContext(
            "Name",
            Call.class,
            (call, at) ->
                new Call(
                    at.parent(Call.class).map(Call::name).orElse("") + call.name(), call.args()));
    Expr tree = nest(3, X, below -> new Call("f", List.of(below)));
    assertThat(name.apply(tree).collect(Call.class, Call::name))
        .containsExactly("f", "ff", "fff")
        .inOrder();
  }

  /** Either tree would take hours if each answer were worked out afresh. */
  @Test
  void askingAtEveryNodeIsLinear() throws Exception {
    int count = 300_000;
    Rule<?> locate =
        Rule.bottomUpWithContext(
            "Locate",
            Var.class,
            (v, at) ->
                lit(
                    at.enclosing(Call.class).isPresent() && at.enclosing(Plan.class).isEmpty()
                        ? at.index()
                        : -2));
    Expr deep = new Call("f", List.of(nest(count, X, below -> add(below, X))));
    assertThat(SmallStack.onSmallStack(() -> locate.apply(deep)).collect(Lit.class, Lit::value))
        .isEqualTo(Collections.nCopies(count + 1, -1));
    Call wide = (Call) locate.apply((Expr) new Call("f", Collections.nCopies(count, X)));
    assertThat(wide.args().get(count - 1)).isEqualTo(lit(count - 1));
  }

  @Test
  void eachRunOfASessionHasItsOwnValue() {
    RuleSession<Value> session = RuleExecutor.<Value>of(Batch.once("B", SCALE)).newSession();
    Value same = session.execute(CodeValueTrees.of(num(2)), 1);
    assertThat(session.measure(CodeValueTrees.of(same), 5).tree()).isEqualTo(num(10));
  }

  @Test
  void aMissingValueNamesTheRuleAndTheClass() {
    assertThat(assertThrows(RuleException.class, () -> SCALE.apply(program)))
        .hasMessageThat()
        .containsMatch("^Rule Scale .* with a java.lang.Integer, but got no value");
    assertThat(assertThrows(RuleException.class, () -> SCALE.apply(program, "2")))
        .hasMessageThat()
        .endsWith("but got a java.lang.String");
  }

  @Test
  void aRuleWithAContextCannotBePure() {
    assertThrows(IllegalArgumentException.class, SCALE::pure);
    assertThrows(IllegalArgumentException.class, () -> Batch.once("B", SCALE).pure());
    assertThrows(IllegalArgumentException.class, () -> Batch.fused("B", SCALE));
  }

  @Test
  void eachPathThatARuleIsOfferedCanBeAppliedAt() {
    List<List<Integer>> results = new ArrayList<>();
    for (RuleOffer offer : SCALE.offers(program, 10)) {
      Statement result = SCALE.applyAt(program, offer.path(), 10);
      results.add(
          CodeStatementTrees.of(result).collectAll(Num.class).stream().map(Num::value).toList());
    }
    assertThat(results.toString())
        .isEqualTo("[[10, 2, 3, 4], [1, 20, 3, 4], [1, 2, 30, 4], [1, 2, 3, 40]]");
  }

  @Test
  void aSharedNodeIsRewrittenAtOnePathAlone() {
    Expr one = lit(1);
    assertThat(DECREMENT.applyAt(add(one, one), "right")).isEqualTo(add(lit(1), lit(0)));
    assertThat(DECREMENT.applyAt(one, "")).isEqualTo(lit(0));
  }

  @Test
  void aPlaceThatARuleNeverSeesIsRefused() {
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> FOLD.applyAt(new Neg(X), "child")))
        .hasMessageThat()
        .isEqualTo("Rule Fold is never offered the Var at child");
    assertThrows(TreeException.class, () -> FOLD.applyAt(new Neg(X), "left"));
  }
}
