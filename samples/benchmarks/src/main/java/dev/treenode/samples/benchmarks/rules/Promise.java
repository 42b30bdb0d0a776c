package dev.treenode.samples.benchmarks.rules;

import dev.treenode.rules.Batch;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleExecutor;
import java.util.List;

/** What a batch that runs to a fixed point says about its rules. */
public enum Promise {
  NONE(""),
  PURE(".pure"),
  FUSED(".fused");

  /** The end of a row's name. */
  final String suffix;

  Promise(String suffix) {
    this.suffix = suffix;
  }

  /** Returns an executor of one such batch. */
  public <N> RuleExecutor<N> executor(List<Rule<?>> rules) {
    return RuleExecutor.of(
        switch (this) {
          case NONE -> Batch.fixedPoint("Simplify", rules);
          case PURE -> Batch.fixedPoint("Simplify", rules).pure();
          case FUSED -> Batch.fused("Simplify", rules);
        });
  }
}
