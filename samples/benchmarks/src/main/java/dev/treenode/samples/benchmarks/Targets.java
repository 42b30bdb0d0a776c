package dev.treenode.samples.benchmarks;

import dev.treenode.samples.benchmarks.report.Speedup;

/** The speed that treenode should have on real trees. The first four are against a visitor. */
public final class Targets {
  /** Reads and rewrites of one class. */
  public static final Speedup FILTERED = new Speedup(0.9, 1.3);

  /** A lambda on every node. */
  public static final Speedup EVERY_NODE = new Speedup(0.74, 1.3);

  /** Scanners and rewriters. */
  public static final Speedup HOOKS = new Speedup(0.67, 1.3);

  /** A walk with one hook. */
  public static final Speedup WALK = new Speedup(0.65, 1.3);

  private Targets() {}
}
