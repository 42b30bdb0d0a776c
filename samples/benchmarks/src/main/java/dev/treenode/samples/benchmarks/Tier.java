package dev.treenode.samples.benchmarks;

/** The named sets of rows. Each includes those before it. */
public enum Tier {
  /** A few rows with every peer, which also run on the second JVM. */
  HEADLINE,
  /** For daily use. */
  QUICK,
  /** A covering set. */
  FULL,
  /** Every row. */
  ALL
}
