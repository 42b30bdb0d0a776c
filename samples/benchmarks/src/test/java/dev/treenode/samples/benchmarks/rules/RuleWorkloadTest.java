package dev.treenode.samples.benchmarks.rules;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.treenode.rules.Batch;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.rules.RuleRun;
import dev.treenode.samples.benchmarks.real.Corpus;
import dev.treenode.samples.benchmarks.real.RealModel;
import dev.treenode.samples.benchmarks.rules.RandomTerms.Matches;
import dev.treenode.samples.benchmarks.trees.Disguise;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleWorkloadTest {
  private final RuleExecutor<Term> executor =
      RuleExecutor.of(Batch.fixedPoint("Simplify", Simplification.allRules()));

  @Test
  void allSubjectsGiveTheSameTrees() {
    var fused = Promise.FUSED.<Term>executor(Simplification.allRules());
    var pure = Promise.PURE.<Term>executor(Simplification.allRules());
    List<VisitorPass> passes = Simplification.ALL.stream().map(VisitorPass::new).toList();
    SparkOptimizer spark = SparkOptimizers.simplifier(true);
    SparkOptimizer noIds = SparkOptimizers.simplifier(false);
    for (Term tree : RandomTerms.forest(100, Matches.COMMON).subList(0, 200)) {
      Term expected = VisitorPass.toFixedPoint(passes, tree);
      assertThat(executor.execute(tree)).isEqualTo(expected);
      assertThat(pure.execute(tree)).isEqualTo(expected);
      assertThat(noIds.execute(ToSpark.of(tree))).isEqualTo(ToSpark.of(expected));
      assertThat(fused.execute(tree)).isEqualTo(expected);
      assertThat(spark.execute(ToSpark.of(tree))).isEqualTo(ToSpark.of(expected));
      assertThat(SparkTerms.fingerprint(ToSpark.of(tree))).isEqualTo(Term.fingerprint(tree));
    }
  }

  @Test
  void theEngineAndTheVisitorsTidyRealSourceAlike() {
    List<Object> expected = tidied(Corpus.JAVA.model("visited"), "rules");
    // Truth would print the whole corpus on a failure.
    for (Promise promise : Promise.values()) {
      List<Object> actual = tidied(Corpus.JAVA.model("plain"), "rules" + promise.suffix);
      assertWithMessage(promise.name()).that(actual.equals(expected)).isTrue();
    }
  }

  private static <T> List<Object> tidied(RealModel<T> model, String operation) {
    List<T> files = Corpus.JAVA.trees(model).subList(0, 200);
    List<Object> results =
        files.stream().map(model.operation(operation).bind(Disguise.NONE)).toList();
    assertThat(results.equals(files)).isFalse();
    return results.stream().map(model::describe).toList();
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
