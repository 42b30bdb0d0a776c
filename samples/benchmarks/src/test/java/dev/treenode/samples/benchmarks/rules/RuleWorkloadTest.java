package dev.treenode.samples.benchmarks.rules;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.treenode.rules.Batch;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.rules.RuleRun;
import dev.treenode.samples.benchmarks.rules.RandomTerms.Matches;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleWorkloadTest {
  private final RuleExecutor<Term> executor =
      RuleExecutor.of(Batch.fixedPoint("Simplify", Simplification.allRules()));

  @Test
  void allFourSubjectsGiveTheSameTrees() {
    var fused = RuleExecutor.<Term>of(Batch.fused("Simplify", Simplification.allRules()));
    List<VisitorPass> passes = Simplification.ALL.stream().map(VisitorPass::new).toList();
    SparkOptimizer spark = SparkOptimizers.simplifier();
    for (Term tree : RandomTerms.forest(100, Matches.COMMON).subList(0, 200)) {
      Term expected = VisitorPass.toFixedPoint(passes, tree);
      assertThat(executor.execute(tree)).isEqualTo(expected);
      assertThat(fused.execute(tree)).isEqualTo(expected);
      assertThat(spark.execute(ToSpark.of(tree))).isEqualTo(ToSpark.of(expected));
      assertThat(SparkTerms.fingerprint(ToSpark.of(tree))).isEqualTo(Term.fingerprint(tree));
    }
  }

  @Test
  void eachOfTheThirtyRulesFires() {
    RuleRun<Term> run = executor.measure(RandomTerms.forest(100_000, Matches.COMMON).get(0));
    assertThat(run.rules()).hasSize(30);
    for (RuleRun.RuleMetrics rule : run.rules()) {
      assertWithMessage(rule.rule().name()).that(rule.rewrites()).isGreaterThan(0);
    }
  }

  @ParameterizedTest
  @CsvSource({"COMMON, 6", "RARE, 500", "SPARSE, 500"})
  void treesHaveTheStatedSizeAndShareOfRewrites(Matches matches, double nodesPerRewrite) {
    Term tree = RandomTerms.forest(100_000, matches).get(0);
    double size = (double) tree.treeSize();
    long rewrites =
        executor.measure(tree).rules().stream().mapToLong(RuleRun.RuleMetrics::rewrites).sum();
    assertThat(size).isWithin(15_000).of(100_000);
    assertThat(size / rewrites).isWithin(nodesPerRewrite / 4).of(nodesPerRewrite);
  }
}
