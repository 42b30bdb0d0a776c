package dev.treenode.samples.benchmarks.reducer;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.benchmarks.reducer.Calc.Num;
import dev.treenode.samples.benchmarks.reducer.Calc.Quotient;
import dev.treenode.samples.benchmarks.reducer.Calc.Sum;
import org.junit.jupiter.api.Test;

class ReducerFiguresTest {
  @Test
  void theClaimFailsOnlyForAComputedZeroAndCallsCountFromThen() {
    Trial trial = new Trial();
    assertThat(trial.fails(new Quotient(new Num(1), new Num(0)))).isFalse();
    assertThat(trial.fails(new Quotient(new Num(1), new Sum(new Num(3), new Num(-3))))).isTrue();
    assertThat(trial.fails(new Quotient(new Num(1), new Num(0)))).isFalse();
    assertThat(trial.fails(new Num(1))).isFalse();
    assertThat(trial.calls()).isEqualTo(2);
    assertThat(trial.coveredCalls()).isEqualTo(1);
  }

  @Test
  void bothToolsRunAndRepeatThemselves() {
    Trial jqwik = JqwikCalculator.run(1);
    assertThat(JqwikCalculator.run(1).first()).isEqualTo(jqwik.first());
    assertThat(jqwik.smallest().treeSize()).isAtMost(jqwik.first().treeSize());
    assertThat(ReducerFigures.reduce(jqwik.first()).smallest().treeSize()).isEqualTo(5);
    assertThat(ReducerFigures.ownRun(1).smallest().treeSize()).isEqualTo(5);
  }
}
