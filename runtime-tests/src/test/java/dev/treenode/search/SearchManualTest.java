package dev.treenode.search;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.search.Fixtures.sum;

import dev.treenode.rules.Batch;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.search.Expr.Div;
import dev.treenode.search.Expr.Lit;
import dev.treenode.search.Expr.Mul;
import dev.treenode.search.Expr.Shl;
import dev.treenode.search.Expr.Var;
import dev.treenode.search.Plan.Join;
import dev.treenode.search.Plan.Scan;
import dev.treenode.walk.Attribute;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of docs/search.md. */
class SearchManualTest {
  @Test
  void aShiftDoesNotHideTheProductFromTheQuotient() {
    Rule<Expr> shift =
        Rule.bottomUp(
            "Shift",
            Mul.class,
            mul -> mul.right().equals(new Lit(2)) ? new Shl(mul.left(), new Lit(1)) : mul);
    Rule<Expr> cancel =
        Rule.bottomUp(
            "Cancel",
            Div.class,
            div ->
                div.left() instanceof Mul mul && mul.right().equals(div.right())
                    ? mul.left()
                    : div);
    Search<Expr> search =
        Search.<Expr>withCost((node, children) -> (node instanceof Mul ? 4 : 1) + sum(children))
            .rule(shift)
            .rule(cancel);

    Expr input = new Div(new Mul(new Var("a"), new Lit(2)), new Lit(2));
    SearchResult<Expr> result = search.run(input);
    assertThat(result.tree()).isEqualTo(new Var("a"));
    assertThat(result.rulesUsed()).containsExactly(cancel);

    assertThat(result.toString()).isEqualTo("cost 1.0, COMPLETE, 6 members in 4 groups");
    assertThat(RuleExecutor.<Expr>of(Batch.fixedPoint("Greedy", shift, cancel)).execute(input))
        .isEqualTo(new Div(new Shl(new Var("a"), new Lit(1)), new Lit(2)));
  }

  @Test
  void theSmallTablesAreJoinedFirst() {
    Rule<Plan> swap = Rule.bottomUp("Swap", Join.class, j -> new Join(j.right(), j.left()));
    Rule<Plan> rotate =
        Rule.bottomUp(
            "Rotate",
            Join.class,
            j ->
                j.left() instanceof Join left
                    ? new Join(left.left(), new Join(left.right(), j.right()))
                    : j);
    Attribute<Plan, Double> rows =
        Attribute.define(
            (plan, self) ->
                plan instanceof Join join
                    ? self.of(join.left()) * self.of(join.right())
                    : ((Scan) plan).rows());
    Search<Plan> search =
        Search.<Plan>withCost((node, children) -> rows.of(node) + sum(children))
            .rule(swap, List.of())
            .rule(rotate, List.of(PlanSlots.JOIN_LEFT));

    Plan big = new Scan("big", 1000);
    Plan small = new Scan("small", 10);
    Plan tiny = new Scan("tiny", 2);
    Plan best = search.run(new Join(new Join(big, small), tiny)).tree();
    assertThat(best).isEqualTo(new Join(big, new Join(small, tiny)));
  }
}
