package dev.treenode.samples.benchmarks.trees;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.benchmarks.trees.Input.Change;
import dev.treenode.samples.benchmarks.trees.Input.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run checks the rows that it has against each other. This ties down those that have no peer. */
class AgreementTest {
  private static final Input INPUT = Input.USUAL.with(Shape.BALANCED, 500);

  @ParameterizedTest
  @ValueSource(strings = {"open", "meta", "visited", "spark", "calcite"})
  void everySubjectBuildsAndRewritesTheSameTree(String style) {
    assertThat(result(style, "transformUp", INPUT))
        .isEqualTo(result("sealed", "transformUp", INPUT));
    assertThat(result(style, "foreach", INPUT)).isEqualTo(result("sealed", "foreach", INPUT));
  }

  @ParameterizedTest
  @CsvSource({
    "transformAllUp, transformUp",
    "transformAllDown, transformUp",
    "multiTransformDown, transformUp",
    "preOrder, foreach",
    "postOrder, foreach"
  })
  void anOperationWithoutAPeerDoesTheJobOfOneWith(String operation, String twin) {
    assertThat(result("sealed", operation, INPUT)).isEqualTo(result("visited", twin, INPUT));
  }

  @Test
  void aFoldAddsUpTheLiterals() {
    assertThat(result("sealed", "fold", INPUT))
        .isEqualTo(result("visited", "foreach", INPUT) & Byte.MAX_VALUE);
  }

  @ParameterizedTest
  @EnumSource
  void theDataDecidesWhetherTheRuleChangesTheTree(Change change) {
    Input input = INPUT.with(change);
    boolean same =
        result("sealed", "transformUp", input) == new RandomTrees(input).next().fingerprint();
    assertThat(same).isEqualTo(change == Change.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "BALANCED, 1000, 8, 20",
    "DEEP, 1000, 501, 501",
    "DEEP, 1001, 501, 501",
    "WIDE, 1000, 2, 2"
  })
  void aTreeHasItsStatedSizeAndShape(Shape shape, int size, int lowest, int highest) {
    Input input = Input.USUAL.with(shape, size);
    assertThat(result("sealed", "treeSize", input)).isEqualTo(size);
    assertThat(result("sealed", "treeHeight", input)).isAtLeast(lowest);
    assertThat(result("sealed", "treeHeight", input)).isAtMost(highest);
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 30, 100})
  void aLargeTreeUsesEveryNodeType(int types) {
    Input input = Input.USUAL.withTypes(types).with(Shape.BALANCED, 5_000);
    List<?> nodes = nodes(input.model("sealed"), input);
    assertThat(nodes.stream().map(Object::getClass).distinct().count()).isEqualTo(types);
  }

  private static <T> List<T> nodes(Model<T> model, Input input) {
    return Blueprint.nodes(model, new RandomTrees(input).next().build(model));
  }

  private static int result(String style, String operation, Input input) {
    return Fingerprints.ofCall(input.model(style), operation, new RandomTrees(input).next());
  }
}
