package dev.treenode.samples.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private final Catalog catalog =
      new Catalog(
          List.of(
              row("up", "treenode").in("Rewrites", Tier.QUICK).against(row("up", "spark")),
              row("down", "treenode").in("Rewrites", Tier.FULL).against(row("down", "spark"))));

  @Test
  void aSetTakesAlongTheRowsThatItIsComparedWith() {
    assertThat(names(catalog.in(Tier.QUICK))).containsExactly("up/x/spark", "up/x/treenode");
    assertThat(catalog.in(Tier.FULL)).hasSize(4);
  }

  @Test
  void aPatternTakesOnlyTheRowsThatItFinds() {
    assertThat(names(catalog.matching(Pattern.compile("/treenode"))))
        .containsExactly("up/x/treenode", "down/x/treenode");
  }

  @Test
  void twoListedRowsMayNotShareAName() {
    List<Row> rows =
        List.of(row("up", "treenode").in("A", Tier.FULL), row("up", "treenode").in("B", Tier.FULL));
    assertThat(assertThrows(IllegalArgumentException.class, () -> new Catalog(rows)))
        .hasMessageThat()
        .isEqualTo("Two rows are named up/x/treenode");
  }

  @Test
  void theHeadlineHasEveryPeer() {
    assertThat(names(Catalog.standard().in(Tier.HEADLINE)))
        .containsAtLeast(
            "transformUp/9-balanced-100-few/treenode.sealed",
            "transformUp/9-balanced-100-few/spark",
            "transformUp/9-balanced-100-few/calcite",
            "transformUp/9-balanced-100-few/visitor");
  }

  @Test
  void theCoreSetHasEveryTarget() {
    assertThat(speedups(Catalog.standard().core()))
        .containsAtLeastElementsIn(speedups(Catalog.standard().in(Tier.ALL)));
  }

  private static List<?> speedups(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> row.targets().stream())
        .map(target -> target.speedup())
        .distinct()
        .toList();
  }

  private static Row row(String operation, String subject) {
    return new Row(
        operation,
        "x",
        subject,
        () -> {
          throw new AssertionError("Choosing rows must not make their workloads.");
        });
  }

  private static List<String> names(List<Row> rows) {
    return rows.stream().map(Row::name).toList();
  }
}
