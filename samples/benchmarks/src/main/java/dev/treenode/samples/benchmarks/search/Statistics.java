package dev.treenode.samples.benchmarks.search;

import java.util.Random;

/** Made-up row counts for each set of tables, which has a bit for each. Both planners use them. */
final class Statistics {
  final int tables;
  private final double[] rows;

  Statistics(int tables) {
    this.tables = tables;
    // Whole numbers add up to the same cost in any order.
    rows = new Random(tables).ints(1 << tables, 1, 1_000_000).asDoubleStream().toArray();
  }

  /** Returns the cost of a join alone: its result, and the right side, which it has to hash. */
  double costOfJoin(int left, int right) {
    return rows[left | right] + rows[right];
  }

  double costOfScan(int table) {
    return rows[table];
  }
}
