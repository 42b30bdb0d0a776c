package dev.treenode.samples.lineage.analysis;

import java.util.List;

/** What a node outputs. */
sealed interface Row {
  /** Returns the indirect sources of all its columns: what picks, groups and orders the rows. */
  Sources keys();

  record Columns(List<Value> columns, Sources keys) implements Row {}

  /**
   * What passes between the phases of an aggregate. The plan does not say which accumulator belongs
   * to which call, so {@code values} has one entry for each call instead. If {@code regrouped}, it
   * has the finished row of an earlier aggregate, which the last phase's arguments refer to.
   */
  record Accumulators(
      List<Value> groups, List<Value> values, Value time, boolean regrouped, Sources keys)
      implements Row {}
}
