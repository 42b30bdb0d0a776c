package dev.treenode.samples.benchmarks.real;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.benchmarks.families.SealedJava;
import dev.treenode.samples.benchmarks.families.SealedJavaModel;
import dev.treenode.samples.benchmarks.trees.Disguise;
import dev.treenode.samples.benchmarks.trees.Operation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A run compares digests of the Java trees. This compares whole trees, and checks the inputs. */
class CorpusTest {
  @Test
  void theJavaTreesAreLargeAndVaried() {
    List<SealedJava> trees = Corpus.JAVA.trees(SealedJavaModel.create());
    assertThat(Corpus.JAVA.nodes()).isAtLeast(500_000);
    assertThat(trees.stream().mapToLong(tree -> tree.treeSize()).sum())
        .isEqualTo(Corpus.JAVA.nodes());
    assertThat(
            trees.stream()
                .flatMap(tree -> tree.preOrder())
                .map(Object::getClass)
                .distinct()
                .count())
        .isAtLeast(60);
  }

  @ParameterizedTest
  @EnumSource
  void treenodeAndTheVisitorGiveTheSameTrees(Corpus corpus) {
    List<Object> before =
        corpus.trees(corpus.model("visited")).stream()
            .map(corpus.model("visited")::describe)
            .toList();
    for (String role : List.of(".expression", ".statement")) {
      List<Object> rewritten = results(corpus, corpus.model("visited"), "transformUp" + role);
      // Truth would print the whole corpus on a failure.
      assertThat(rewritten.equals(before)).isFalse();
      assertThat(
              rewritten.equals(
                  results(corpus, corpus.model("sealed"), "transformUp" + role + ".class")))
          .isTrue();
      List<Object> found = results(corpus, corpus.model("visited"), "collect" + role);
      assertThat(found.equals(results(corpus, corpus.model("sealed"), "collect" + role))).isTrue();
    }
  }

  private static <T> List<Object> results(Corpus corpus, RealModel<T> model, String name) {
    Operation<T, ?> operation = model.operation(name);
    return corpus.trees(model).stream()
        .map(operation.bind(Disguise.NONE))
        .map(model::describe)
        .toList();
  }
}
