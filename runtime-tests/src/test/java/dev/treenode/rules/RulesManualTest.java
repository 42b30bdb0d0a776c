package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.rules.Expr.*;
import dev.treenode.rules.Plan.Filter;
import dev.treenode.rules.Plan.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The examples in docs/rules.md. */
class RulesManualTest {
  @Test
  void theExamplesGiveTheResultsShown() {
    Rule<Expr> fold =
        Rule.bottomUp(
            "Fold",
            Add.class,
            add ->
                add.left() instanceof Lit a && add.right() instanceof Lit b
                    ? new Lit(a.value() + b.value())
                    : add);
    Rule<Plan> dropFilter =
        Rule.topDown(
            "DropFilter",
            Filter.class,
            filter -> filter.condition().equals(new Lit(1)) ? filter.child() : filter);
    RuleExecutor<Plan> optimizer = RuleExecutor.of(Batch.fixedPoint("Simplify", dropFilter, fold));

    Plan plan = new Filter(new Add(new Lit(0), new Lit(1)), new Scan("t"));
    assertThat(optimizer.execute(plan)).isEqualTo(new Scan("t"));
    assertThat(fold.apply(plan)).isEqualTo(new Filter(new Lit(1), new Scan("t")));

    List<RuleChange> trace = new ArrayList<>();
    RuleRun<Plan> run =
        optimizer
            .withValidation(p -> p.treeHeight() > 50 ? Optional.of("too tall") : Optional.empty())
            .withIdempotenceCheck()
            .withTrace(trace::add)
            .measure(plan);
    assertThat(trace.get(0).diff().path()).isEqualTo("condition");
    assertThat(run.rule(fold).rewrites()).isEqualTo(1);

    RuleSession<Plan> session =
        RuleExecutor.<Plan>of(Batch.fixedPoint("Simplify", dropFilter, fold).pure()).newSession();
    Plan optimized = session.execute(new Filter(new Add(new Var("x"), new Lit(1)), new Scan("t")));
    Plan edited = new Filter(new Lit(1), optimized);
    assertThat(session.measure(edited).rule(fold).calls()).isEqualTo(0);

    Plan query = new Filter(new Add(new Var("x"), new Add(new Lit(1), new Lit(2))), new Scan("t"));
    assertThat(fold.offers(query).toString())
        .isEqualTo("[rewrote Add at condition.right, declined Add at condition]");
    assertThat(fold.applyAt(query, "condition")).isSameInstanceAs(query);
  }

  @Test
  void theRuleWithAContextGivesTheResultShown() {
    record Catalog(String schema) {}
    Rule<Expr> qualify =
        Rule.bottomUpWithContext(
            "Qualify",
            Var.class,
            (column, context) -> {
              Scan scan = (Scan) context.enclosing(Filter.class).orElseThrow().child();
              String schema = context.value(Catalog.class).schema();
              return new Var(schema + "." + scan.table() + "." + column.name());
            });
    RuleExecutor<Plan> analyzer = RuleExecutor.of(Batch.once("Resolve", qualify));

    Plan resolved = analyzer.execute(new Filter(new Var("x"), new Scan("t")), new Catalog("shop"));
    assertThat(resolved).isEqualTo(new Filter(new Var("shop.t.x"), new Scan("t")));
  }
}
