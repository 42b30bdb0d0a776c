package dev.treenode.samples.benchmarks.search;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.search.SearchResult;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JoinOrdersTest {
  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6})
  void bothOfCalcitesDriversFindTheSameBestCost(int tables) {
    Statistics statistics = new Statistics(tables);
    SearchResult<Relation> result = TreenodeJoins.plan(statistics);
    assertThat(result.isComplete()).isTrue();
    assertThat(result.rulesUsed()).isNotEmpty();
    assertThat(CalciteJoins.cost(CalciteJoins.plan(statistics, true))).isEqualTo(result.cost());
    assertThat(CalciteJoins.cost(CalciteJoins.plan(statistics, false))).isEqualTo(result.cost());
  }
}
