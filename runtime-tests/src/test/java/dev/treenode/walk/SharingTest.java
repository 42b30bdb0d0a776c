package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.X;
import static dev.treenode.walk.Terms.Y;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.doubled;
import static dev.treenode.walk.Terms.num;

import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** None of the tests on a doubled tree would end if it took every path. */
class SharingTest {
  @Test
  void readsEachObjectOnce() {
    List<Term> entered = new ArrayList<>();
    Walk.of(doubled(X)).visitOnce().onEnter((node, step) -> entered.add(node)).run();
    assertThat(entered.size()).isEqualTo(61);
  }

  @Test
  void foldsOverEveryPathWithoutTakingThem() {
    Term dag = doubled(X); // 60 times x = Add(x, x)
    long leaves =
        Walk.of(dag)
            .visitOnce()
            .fold(
                (node, results, step) ->
                    node instanceof Add add
                        ? results.of(add.left()) + results.of(add.right())
                        : 1L);
    assertThat(leaves).isEqualTo(1L << 60);
  }

  @Test
  void aRewriteKeepsTheSharing() {
    Term result =
        Walk.of(doubled(X))
            .visitOnce()
            .onEnter(Var.class, (var, step) -> step.replace(num(1)))
            .run();
    for (int level = 0; level < 60; level++) {
      Add add = (Add) result;
      assertThat(add.left() == add.right()).isTrue();
      result = add.left();
    }
    assertThat(result).isEqualTo(num(1));
  }

  @Test
  void comparesAndHashesEachObjectOnce() {
    StructuralKey<Term> key = StructuralKey.of(doubled(X));
    assertThat(key).isEqualTo(StructuralKey.of(doubled(new Var("x"))));
    assertThat(key).isEqualTo(new StructuralKey.Table().keyOf(doubled(new Var("x"))));
    assertThat(key).isNotEqualTo(StructuralKey.of(doubled(Y)));
    assertThat(key.hashCode()).isEqualTo(StructuralKey.of(doubled(new Var("x"))).hashCode());
  }

  @Test
  void aSharedNodeIsDeletedOnEveryPath() {
    Term result =
        Walk.of(call("f", X, call("g", X), X))
            .visitOnce()
            .onExit(Var.class, (var, step) -> step.delete())
            .run();
    assertThat(result).isEqualTo(call("f", call("g")));
  }

  @Test
  void anotherContextIsAnotherVisit() {
    Term shared = new Neg(X);
    Term result =
        Walk.of(new Let("x", shared, shared), "free")
            .visitOnce()
            .onEnter(Let.class, (let, step) -> step.passDown("body", "bound"))
            .onExit(Var.class, (var, step) -> step.replace(new Var(step.context())))
            .run();
    assertThat(result).isEqualTo(new Let("x", new Neg(new Var("free")), new Neg(new Var("bound"))));
  }

  @Test
  void sharingIsKeptAcrossFamilies() {
    Query query = new Query.Filter(List.of(doubled(X)), new Query.Table("t"));
    Query result =
        Walk.acrossFamilies(query)
            .visitOnce()
            .onExit(Var.class, (var, step) -> step.replace(Y))
            .run(Query.class);
    Query expected = new Query.Filter(List.of(doubled(Y)), new Query.Table("t"));
    assertThat(StructuralKey.of(result)).isEqualTo(StructuralKey.of(expected));
  }
}
