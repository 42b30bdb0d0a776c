package dev.treenode.samples.benchmarks.trees;

/** Where a read adds up the literals that it finds, without allocating. */
public final class Sum {
  private long total;

  /** Adds a value. */
  public void add(long value) {
    total += value;
  }

  void reset() {
    total = 0;
  }

  /** Returns the sum so far. */
  public long total() {
    return total;
  }
}
