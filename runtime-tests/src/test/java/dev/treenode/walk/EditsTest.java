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
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Var;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class EditsTest {
  private final Term tree = call("f", X, new Add(X, num(1)), new Neg(Y));
  private final Cursor<Term> root = Cursor.of(tree);

  @Test
  void everyPlaceIsOneInTheOriginal() {
    Term edited =
        Edits.on(tree) // f(x, x + 1, -y)
            .delete(root.follow("args[0]"))
            .replace(root.follow("args[1].left"), num(2))
            .splice(root.follow("args[2]"), List.of(Y, Y))
            .apply();
    assertThat(edited).isEqualTo(call("f", new Add(num(2), num(1)), Y, Y));
  }

  @Test
  void whatIsNotEditedIsShared() {
    Edits<Term> edits = Edits.on(tree);
    assertThat(edits.apply()).isSameInstanceAs(tree);
    Call edited = edits.replace(root.follow("args[0]"), Y).apply(Call.class);
    assertThat(edited.args().get(1)).isSameInstanceAs(tree.children().get(1));
  }

  @Test
  void theRootCanBeReplacedButNotDeleted() {
    assertThat(Edits.on(tree).replace(root, X).apply()).isEqualTo(X);
    assertThat(refusal(Edits.on(tree).delete(root)::apply)).contains("the root, Call");
  }

  @Test
  void anOverlapIsRefusedAndLeavesTheBatchAsItWas() {
    Edits<Term> edits = Edits.on(tree).replace(root.follow("args[1]"), Y);
    assertThat(refusal(() -> edits.replace(root.follow("args[1].left"), Y)))
        .isEqualTo(
            "Cannot set Add.left (Var at args[1].left): it overlaps the edit of Add at args[1]");
    assertThat(refusal(() -> edits.delete(Cursor.of(tree).follow("args[1]"))))
        .startsWith("Cannot set Call.args[1]");
    assertThat(refusal(() -> edits.replace(root, Y))).endsWith("the edit of Add at args[1]");
    assertThat(edits.apply()).isEqualTo(call("f", X, Y, new Neg(Y)));
    assertThat(edits.delete(root.follow("args[0]")).apply()).isEqualTo(call("f", Y, new Neg(Y)));
  }

  @Test
  void aCursorFromAnEarlierVersionIsStale() {
    Term next = Edits.on(tree).delete(root.follow("args[0]")).apply();
    assertThat(refusal(() -> Edits.on(next).replace(root.follow("args[1].left"), Y)))
        .startsWith("Cannot set Add.left (Var at args[1].left): the cursor is stale");
  }

  @Test
  void aCursorInsideAReplacementIsStale() {
    Term negated = new Neg(num(1));
    Walk<Term, Void> walk =
        Walk.of(negated)
            .onEnter(Neg.class, (neg, step) -> step.replace(call("f", X)))
            .onEnter(Var.class, (var, step) -> Edits.on(negated).delete(step.cursor()));
    assertThat(refusal(walk::run)).contains("Call.args[0] (Var at args[0]): the cursor is stale");
  }

  @Test
  void anEditThatDoesNotFitNamesItsSlot() {
    Cursor<Term> left = root.follow("args[1].left");
    assertThat(refusal(Edits.on(tree).delete(left)::apply))
        .contains("Add.left: the child is required");
    assertThat(refusal(Edits.on(tree).splice(left, List.of(X, Y))::apply))
        .contains("Add.left: the slot holds one node, not 2");
    assertThat(refusal(() -> Edits.on(tree).replace(left, null))).contains("Add.left");
  }

  @Test
  void cursorsThatDoAndDoNotCrossFamiliesMix() {
    Term in = new In(new Query.Table("t"), X);
    Edits<Term> edits =
        Edits.on(in)
            .replace(Cursor.of(in).follow("value"), Y)
            .replace(Cursor.acrossFamilies(in).follow("query"), new Query.Table("u"));
    assertThat(edits.apply()).isEqualTo(new In(new Query.Table("u"), Y));
    assertThat(refusal(() -> edits.delete(Cursor.acrossFamilies(in).follow("value"))))
        .contains("overlaps");
  }

  private static String refusal(Executable edit) {
    return assertThrows(TreeException.class, edit).getMessage();
  }
}
