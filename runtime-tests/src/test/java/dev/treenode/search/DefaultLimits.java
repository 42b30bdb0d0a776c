package dev.treenode.search;

import static dev.treenode.search.Fixtures.A;
import static dev.treenode.search.Fixtures.ARITHMETIC;
import static dev.treenode.search.Fixtures.ASSOCIATE;
import static dev.treenode.search.Fixtures.B;
import static dev.treenode.search.Fixtures.COMMUTE;
import static dev.treenode.search.Fixtures.COUNT_UP;
import static dev.treenode.search.Fixtures.FOLD;
import static dev.treenode.search.Fixtures.ONE;
import static dev.treenode.search.Fixtures.ROTATE;
import static dev.treenode.search.Fixtures.SMALLEST_PLAN;
import static dev.treenode.search.Fixtures.SWAP;
import static dev.treenode.search.Fixtures.TWO;
import static dev.treenode.search.Fixtures.joinOf;

import dev.treenode.rules.Rule;
import dev.treenode.search.Expr.Add;
import dev.treenode.search.Expr.Call;
import dev.treenode.search.Expr.Lit;
import dev.treenode.search.Expr.Neg;
import dev.treenode.search.Expr.Var;
import dev.treenode.search.Plan.Filter;
import dev.treenode.search.Plan.Scan;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Runs searches up to the default limits, for a test that gives it a small heap. */
final class DefaultLimits {
  private DefaultLimits() {}

  public static void main(String[] args) {
    report(
        "more members",
        ARITHMETIC.rule(COUNT_UP).rule(COMMUTE).rule(FOLD).rule(ASSOCIATE).run(new Add(A, ONE)));
    Search<Expr> many =
        ARITHMETIC.rule(
            Rule.bottomUp("Step", Lit.class, lit -> new Add(new Lit(lit.value() + 1), ONE)));
    for (int i = 0; i < 30; i++) {
      many = many.rule(Rule.bottomUp("Look", Expr.class, expr -> expr));
    }
    report("thirty rules", many.run(TWO));
    report(
        "longer names",
        ARITHMETIC.rule(Rule.bottomUp("Prime", Var.class, v -> new Var(v.name() + "'"))).run(A));
    Rule<Expr> append =
        Rule.bottomUp(
            "Append",
            Call.class,
            call -> new Call("f", Stream.concat(call.args().stream(), Stream.of(A)).toList()));
    report("longer lists", ARITHMETIC.rule(append).run(new Call("f", List.of())));
    Rule<Plan> negate =
        Rule.bottomUp("Negate", Filter.class, f -> new Filter(new Neg(f.condition()), f.child()));
    report("deeper data", SMALLEST_PLAN.rule(negate).run(new Filter(A, new Scan("t", 1))));
    Expr wide = new Call("f", Collections.nCopies(100, new Add(A, B)));
    report(
        "more combinations",
        ARITHMETIC.rule(COMMUTE).rule(Rule.bottomUp("Look", Call.class, c -> c)).run(wide));

    SearchResult<Plan> joins =
        SMALLEST_PLAN
            .rule(SWAP, List.of())
            .rule(ROTATE, List.of(PlanSlots.JOIN_LEFT))
            .run(joinOf(10));
    System.out.println("ten tables: " + joins.stopReason() + " " + joins.memberCount());
  }

  private static void report(String name, SearchResult<?> result) {
    System.out.println(name + ": " + result.stopReason());
  }
}
