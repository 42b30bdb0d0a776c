package dev.treenode.samples.benchmarks.rules;

import dev.treenode.rules.Batch;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Tier;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.real.Corpus;
import dev.treenode.samples.benchmarks.real.CorpusWorkload;
import dev.treenode.samples.benchmarks.real.RealModel;
import dev.treenode.samples.benchmarks.report.Speedup;
import dev.treenode.samples.benchmarks.rules.RandomTerms.Matches;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The rows for the rule engine, and their peers. */
public final class RuleRows {
  private static final int SMALL = 100;
  private static final int LARGE = 100_000;
  private static final int RARE_NODES = 10;
  private static final String SECTION = "Thirty rules to a fixed point";

  private static final Speedup TO_VISITORS = new Speedup(5, 15);

  private RuleRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    List<Row> rows = new ArrayList<>(realSource());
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
    Row spark = new Row("rules", input, "spark", () -> spark(forest.get(), true)).less(building);
    Row noIds =
        new Row("rules", input, "spark.noIds", () -> spark(forest.get(), false)).less(building);
    Row visitor = new Row("rules", input, "visitor", onTerms.apply(RuleRows::visitors));

    boolean headline = matches == Matches.COMMON && size == SMALL;
    Tier tier = headline ? Tier.HEADLINE : matches == Matches.COMMON ? Tier.QUICK : Tier.FULL;
    List<Row> rows = new ArrayList<>();
    for (Promise promise : Promise.values()) {
      Row row =
          new Row(
              "rules", input, "treenode" + promise.suffix, onTerms.apply(() -> engine(promise)));
      switch (promise) {
        case NONE -> row.against("spark", noIds, Speedup.NONE);
        case PURE, FUSED -> row.against(spark);
      }
      row.in(SECTION, tier).against(visitor);
      rows.add(headline ? row.core() : row);
    }
    return rows;
  }

  private static List<Row> realSource() {
    Row visitor = realSource("rules", "visitor", "visited", "rules");
    List<Row> rows = new ArrayList<>();
    rows.add(
        realSource("rules.once", "treenode.plain", "plain", "rules.once")
            .in("Thirty rules, each once", Tier.FULL)
            .against(realSource("rules.once", "visitor", "visited", "rules.once"), TO_VISITORS)
            .core());
    for (String style : List.of("sealed", "plain")) {
      for (Promise promise : Promise.values()) {
        Row row =
            realSource(
                "rules", "treenode." + style + promise.suffix, style, "rules" + promise.suffix);
        row.in(SECTION, Tier.FULL);
        rows.add(
            promise == Promise.NONE && style.equals("plain")
                ? row.against(visitor, TO_VISITORS).core()
                : row.against(visitor));
      }
    }
    return rows;
  }

  private static Row realSource(String job, String subject, String style, String operation) {
    return new Row(
            job, Corpus.JAVA.label(), subject, () -> onCorpus(Corpus.JAVA.model(style), operation))
        .after(Corpus.JAVA::prepare);
  }

  private static <T> Workload onCorpus(RealModel<T> model, String operation) {
    return CorpusWorkload.of(Corpus.JAVA, model, model.operation(operation));
  }

  private static List<Row> repeated(
      String outcome, Simplification<?> rule, Supplier<SparkOptimizer> sparkRule) {
    String operation = "rules.repeated";
    String input = LARGE + "-" + outcome;
    Supplier<Term> tree = () -> RandomTerms.withConcatenations(LARGE, RARE_NODES);
    Supplier<RuleExecutor<Term>> executor =
        () -> RuleExecutor.of(Batch.once("One", rule.toRule()).pure());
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

  /** Gives the traversals and each kind of batch other work, as a real program would. */
  static void pollute() {
    List<UnaryOperator<Term>> engines = Stream.of(Promise.values()).map(RuleRows::engine).toList();
    for (Term tree : RandomTerms.forest(SMALL, Matches.COMMON).subList(0, 300)) {
      engines.forEach(engine -> engine.apply(tree).collectAll(Term.Var.class));
      tree.transformUp(Term.Neg.class, Term.Neg::child);
    }
  }

  private static Workload spark(List<Term> forest, boolean withIds) {
    SparkOptimizer optimizer = SparkOptimizers.simplifier(withIds);
    return new ForestRuns<>(
        forest, term -> optimizer.execute(ToSpark.of(term)), SparkTerms::fingerprint);
  }

  private static UnaryOperator<Term> engine(Promise promise) {
    return promise.<Term>executor(Simplification.allRules())::execute;
  }

  private static UnaryOperator<Term> visitors() {
    List<VisitorPass> passes = Simplification.ALL.stream().map(VisitorPass::new).toList();
    return tree -> VisitorPass.toFixedPoint(passes, tree);
  }
}
