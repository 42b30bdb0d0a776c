package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.num;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Bag;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Neg;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CursorTest {
  @Test
  void knowsItsAncestorsAndSiblings() {
    Term tree = new Neg(call("f", X, Y, num(1)));
    Cursor<Term> y = Cursor.of(tree).follow("operand.args[1]");
    assertThat(y.node()).isEqualTo(Y);
    assertThat(y.component()).isEqualTo("args");
    assertThat(y.index()).isEqualTo(1);
    assertThat(y.enclosing(Call.class).map(Call::name)).hasValue("f");
    assertThat(y.previousSibling().map(Cursor::node)).hasValue(X);
    assertThat(y.nextSibling().map(Cursor::path)).hasValue("operand.args[2]");

    assertThat(y.depth()).isEqualTo(2);
    assertThat(y.enclosing(Let.class)).isEmpty();
    assertThat(y.ancestors().map(Cursor::path)).containsExactly("operand", "").inOrder();
    assertThat(y.ordinal()).isEqualTo(1);
    assertThat(Cursor.of(new Term.Add(X, X)).follow("right").ordinal()).isEqualTo(1);
    assertThat(y.nextSibling().flatMap(Cursor::nextSibling)).isEmpty();
    assertThat(y.previousSibling().flatMap(Cursor::previousSibling)).isEmpty();
  }

  @Test
  void theRootHasNoPlace() {
    Cursor<Term> root = Cursor.of(X);
    assertThat(root.parent()).isEmpty();
    assertThat(root.nextSibling()).isEmpty();
    assertThat(root.component()).isEmpty();
    assertThat(root.index()).isEqualTo(-1);
    assertThat(root.follow("")).isEqualTo(root);
    assertThat(root.toString()).isEqualTo("Var at the root");
  }

  @Test
  void namesEveryKindOfSlot() {
    Term bag =
        new Bag(
            new Term[] {X},
            Map.of("k", X),
            List.of(List.of(), Arrays.asList(null, X, X)),
            Map.entry(X, X));
    assertThat(places(bag))
        .containsExactly(
            "items[0] items 0",
            "named[0] named 0",
            "rows[1][1] rows 1",
            "rows[1][2] rows 1",
            "pair.key pair.key -1",
            "pair.value pair.value -1")
        .inOrder();
    assertThat(places(Terms.match()))
        .containsExactly(
            "subject subject -1",
            "arms[0].guard arms.guard 0",
            "arms[0].body arms.body 0",
            "arms[1].body arms.body 1",
            "otherwise otherwise -1")
        .inOrder();
  }

  private static List<String> places(Term parent) {
    return Cursor.of(parent).children().stream()
        .map(child -> child.path() + " " + child.component() + " " + child.index())
        .toList();
  }

  @Test
  void oneObjectInTwoPlacesHasTwoCursors() {
    Term tree = new Add(X, X);
    Cursor<Term> left = Cursor.of(tree).follow("left");
    assertThat(left).isEqualTo(Cursor.of(tree).children().get(0));
    assertThat(left.hashCode()).isEqualTo(Cursor.of(tree).children().get(0).hashCode());
    assertThat(left).isNotEqualTo(Cursor.of(tree).follow("right"));
    assertThat(left).isNotEqualTo(Cursor.of(new Add(X, X)).follow("left"));
  }

  @Test
  void aStalePathNamesTheSlotThatIsGone() {
    Cursor<Term> root = Cursor.of(new Neg(call("f", X)));
    assertThat(assertThrows(TreeException.class, () -> root.follow("operand.args[1].left")))
        .hasMessageThat()
        .isEqualTo("Cannot follow \"args[1].left\": Call at operand has no such child");
    for (String path : List.of("operands", "operand.", "operand.args", ".")) {
      assertThrows(TreeException.class, () -> root.follow(path));
    }
  }

  @Test
  void crossesFamiliesOnlyOnRequest() {
    Query query = Terms.nestedQuery();
    assertThat(Cursor.of(query).children().stream().map(Cursor::path)).containsExactly("input");
    Cursor<TreeNode<?>> two =
        Cursor.acrossFamilies(query).follow("conditions[1].query.conditions[0]");
    assertThat(two.node()).isEqualTo(num(2));
    assertThat(two.enclosing(Term.In.class).map(Term.In::value)).hasValue(Y);
  }
}
