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
    Rule fold =
        Rule.bottomUp(
            "Fold",
            Add.class,
            add ->
                add.left() instanceof Lit a && add.right() instanceof Lit b
                    ? new Lit(a.value() + b.value())
                    : add);
    Rule dropFilter =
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

    RuleSession<Plan> session = optimizer.newSession();
    Plan optimized = session.execute(new Filter(new Add(new Var("x"), new Lit(1)), new Scan("t")));
    Plan edited = new Filter(new Lit(1), optimized);
    assertThat(session.execute(edited)).isEqualTo(optimized);
  }
}
