package dev.treenode.samples.benchmarks.rules;

import dev.treenode.rules.Batch;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Tier;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.rules.RandomTerms.Matches;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The rows for the rule engine, and their peers. */
public final class RuleRows {
  private static final int SMALL = 100;
  private static final int LARGE = 100_000;
  private static final int RARE_NODES = 10;

  private RuleRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    List<Row> rows = new ArrayList<>();
    for (Matches matches : Matches.values()) {
      for (int size : List.of(SMALL, LARGE)) {
        rows.addAll(fixedPoint(size, matches));
      }
    }
    rows.addAll(repeated("fires", Simplification.SWAP, () -> SparkOptimizers.swapper()));
    rows.addAll(repeated("declines", Simplification.DECLINE, () -> SparkOptimizers.decliner()));
    return rows;
  }

  private static List<Row> fixedPoint(int size, Matches matches) {
    String input = size + "-" + matches.name().toLowerCase(Locale.ROOT);
    Supplier<List<Term>> forest = () -> RandomTerms.forest(size, matches);
    Function<Supplier<UnaryOperator<Term>>, Supplier<Workload>> onTerms =
        optimizer -> () -> new ForestRuns<>(forest.get(), optimizer.get(), Term::fingerprint);

    // Spark marks the nodes that it has seen, so each run needs a new tree, as each query has.
    Row building =
        new Row(
            "rules.building",
            input,
            "spark",
            () -> new ForestRuns<>(forest.get(), ToSpark::of, SparkTerms::fingerprint));
    Row spark = new Row("rules", input, "spark", () -> spark(forest.get())).less(building);
    Row visitor = new Row("rules", input, "visitor", onTerms.apply(RuleRows::visitors));
    Row pruned = new Row("rules", input, "treenode", onTerms.apply(RuleRows::pruned));
    Row fused = new Row("rules", input, "treenode.fused", onTerms.apply(RuleRows::fused));

    String section = "Thirty rules to a fixed point";
    Tier tier = matches != Matches.COMMON ? Tier.FULL : size == SMALL ? Tier.HEADLINE : Tier.QUICK;
    return List.of(
        pruned.in(section, tier).against(spark).against(visitor),
        fused.in(section, tier).against(spark).against(visitor));
  }

  private static List<Row> repeated(
      String outcome, Simplification<?> rule, Supplier<SparkOptimizer> sparkRule) {
    String operation = "rules.repeated";
    String input = LARGE + "-" + outcome;
    Supplier<Term> tree = () -> RandomTerms.withConcatenations(LARGE, RARE_NODES);
    Supplier<RuleExecutor<Term>> executor = () -> RuleExecutor.of(Batch.once("One", rule.toRule()));
    Row spark =
        new Row(
            operation,
            input,
            "spark",
            () ->
                new RepeatedRuns<>(
                    ToSpark.of(tree.get()), sparkRule.get()::execute, SparkTerms::fingerprint));
    Row session =
        new Row(
            operation,
            input,
            "treenode.session",
            () ->
                new RepeatedRuns<>(
                    tree.get(), executor.get().newSession()::execute, Term::fingerprint));
    Row sessionless =
        new Row(
            operation,
            input,
            "treenode.noSession",
            () -> new RepeatedRuns<>(tree.get(), executor.get()::execute, Term::fingerprint));
    String section = "One rare rule again and again (for each run, not each node)";
    return List.of(
        session.in(section, Tier.FULL).against(spark),
        sessionless.in(section, Tier.FULL).against(spark));
  }

  /** Gives the walker and both engines other work, as a real program would. */
  static void pollute() {
    List<UnaryOperator<Term>> engines = List.of(pruned(), fused());
    for (Term tree : RandomTerms.forest(SMALL, Matches.COMMON).subList(0, 300)) {
      engines.forEach(engine -> engine.apply(tree).collectAll(Term.Var.class));
      tree.transformUp(Term.Neg.class, Term.Neg::child);
    }
  }

  private static Workload spark(List<Term> forest) {
    SparkOptimizer optimizer = SparkOptimizers.simplifier();
    return new ForestRuns<>(
        forest, term -> optimizer.execute(ToSpark.of(term)), SparkTerms::fingerprint);
  }

  private static UnaryOperator<Term> pruned() {
    return RuleExecutor.<Term>of(Batch.fixedPoint("Simplify", Simplification.allRules()))::execute;
  }

  private static UnaryOperator<Term> fused() {
    return RuleExecutor.<Term>of(Batch.fused("Simplify", Simplification.allRules()))::execute;
  }

  private static UnaryOperator<Term> visitors() {
    List<VisitorPass> passes = Simplification.ALL.stream().map(VisitorPass::new).toList();
    return tree -> VisitorPass.toFixedPoint(passes, tree);
  }
}
