package dev.treenode.search;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.search.Fixtures.A;
import static dev.treenode.search.Fixtures.ARITHMETIC;
import static dev.treenode.search.Fixtures.B;
import static dev.treenode.search.Fixtures.CANCEL;
import static dev.treenode.search.Fixtures.COMMUTE;
import static dev.treenode.search.Fixtures.DROP_ONE;
import static dev.treenode.search.Fixtures.FOLD;
import static dev.treenode.search.Fixtures.ONE;
import static dev.treenode.search.Fixtures.SHIFT;
import static dev.treenode.search.Fixtures.SMALLEST_PLAN;
import static dev.treenode.search.Fixtures.TWO;

import dev.treenode.search.Expr.Add;
import dev.treenode.search.Expr.Div;
import dev.treenode.search.Expr.Mul;
import dev.treenode.search.Expr.Neg;
import dev.treenode.search.Expr.Var;
import dev.treenode.search.Plan.Filter;
import dev.treenode.search.Plan.Scan;
import dev.treenode.search.SearchResult.RuleCounts;
import java.util.List;
import org.junit.jupiter.api.Test;

class SearchReportTest {
  @Test
  void theRulesUsedAreThoseOnTheWayInTheirOrder() {
    Expr input = new Div(new Mul(new Add(A, B), new Add(ONE, ONE)), TWO);
    SearchResult<Expr> result =
        ARITHMETIC.rule(SHIFT).rule(CANCEL).rule(COMMUTE).rule(FOLD).run(input);
    assertThat(result.tree()).isEqualTo(new Add(A, B));
    assertThat(result.rulesUsed()).containsExactly(FOLD, CANCEL).inOrder();
    assertThat(result.counts().stream().filter(each -> each.rewrites() == 0)).isEmpty();
  }

  @Test
  void eachRuleHasItsCounts() {
    Expr input = new Add(new Mul(A, TWO), new Mul(A, B));
    assertThat(ARITHMETIC.rule(SHIFT).rule(COMMUTE, List.of()).rule(CANCEL).run(input).counts())
        .containsExactly(
            new RuleCounts(SHIFT, 2, 1, 2),
            new RuleCounts(COMMUTE, 2, 2, 1),
            new RuleCounts(CANCEL, 0, 0, 0))
        .inOrder();
  }

  @Test
  void thePictureHasAFrameForEachGroupAndColoursTheResult() {
    assertThat(ARITHMETIC.rule(DROP_ONE).run(new Neg(new Mul(A, ONE))).toDot())
        .endsWith(
            """
              subgraph cluster0 { n0 [label="Var a", fillcolor="#a9cbf5"]; }
              subgraph cluster1 { n1 [label="Lit 1", fillcolor="white"]; }
              subgraph cluster0 { n2 [label="Mul", fillcolor="white"]; }
              n2 -> n0 [label="left"];
              n2 -> n1 [label="right", lhead=cluster1];
              subgraph cluster3 { n4 [label="Neg", fillcolor="#a9cbf5"]; }
              n4 -> n0 [label="child", lhead=cluster0];
            }
            """);
  }

  @Test
  void usersTextStaysText() {
    Plan plan = new Filter(new Var("\"]; evil\\N &lt;\n"), new Scan("t", 1));
    assertThat(SMALLEST_PLAN.run(plan).toDot())
        .contains("[label=\"Filter [Var \\\"]; evil\\\\N &amp;lt;\\\\n]\",");
  }
}
