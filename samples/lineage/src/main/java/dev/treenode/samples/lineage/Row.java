package dev.treenode.samples.lineage;

import java.util.List;

/** The sources of what a node outputs. */
sealed interface Row {
  record Columns(List<Sources> columns) implements Row {}

  /**
   * What passes between the phases of an aggregate. The plan does not say which accumulator belongs
   * to which call, so {@code values} has one entry for each call instead. If {@code regrouped}, it
   * has the finished row of an earlier aggregate, which the last phase's arguments refer to.
   */
  record Accumulators(List<Sources> keys, List<Sources> values, Sources time, boolean regrouped)
      implements Row {}
}
