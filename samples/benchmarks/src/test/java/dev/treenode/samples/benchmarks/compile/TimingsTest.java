package dev.treenode.samples.benchmarks.compile;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class TimingsTest {
  @Test
  void theTableHasMediansAndMarksEachMissedTarget() {
    Timings timings = new Timings();
    for (Compilation compilation : CompileTime.compilations()) {
      double seconds =
          switch (compilation.tool()) {
            case NONE -> 1;
            case TREENODE -> compilation.records() == Timings.SMALL ? 2 : 25;
            case RECORD_BUILDER -> 5;
          };
      timings.add(compilation, 100);
      timings.add(compilation, 0);
      timings.add(compilation, seconds);
    }

    assertThat(timings.table().lines().toList())
        .containsAtLeast(
            "| sealed, no visitors | 100 | 1.00 s | 2.00 s | 5.00 s | 0.25x |  |",
            "| open | 1,000 | 1.00 s | 25.00 s | 5.00 s | **6.00x** (must be 1.0x or less) | 12.50x |");
  }
}
