package dev.treenode.samples.benchmarks;

import dev.treenode.samples.benchmarks.report.Speedup;

/** The speed that treenode should have. The first five are against a hand-written visitor. */
public final class Targets {
  /** Reads and rewrites of one class, on real trees and on random ones of 9 and 30 types. */
  public static final Speedup FILTERED = new Speedup(0.95, 1.3);

  /** The same, where most slots cannot hold the class. */
  public static final Speedup SKIPPING = new Speedup(3, 5);

  /** The same, with 100 types in one sort. */
  public static final Speedup LARGE_SORT = new Speedup(0.7, 1);

  /** Scanners and rewriters, on real trees. */
  public static final Speedup HOOKS = new Speedup(0.75, 1);

  /** A lambda on every node of real trees. */
  public static final Speedup EVERY_NODE = new Speedup(0.65, 1);

  /** Against {@code findAll} and {@code ModifierVisitor}. */
  public static final Speedup JAVAPARSER = new Speedup(2, 5);

  /** Against {@code TreeScanner}. */
  public static final Speedup JAVAC = new Speedup(0.9, 2);

  /** {@code transformUp(rule)} at nine types, against Catalyst's. */
  public static final Speedup SPARK = new Speedup(5, 7);

  /** The same, against {@code RexShuttle}. */
  public static final Speedup CALCITE = new Speedup(2.5, 3);

  /** Structural hashes and equality, against the records' own. */
  public static final Speedup RECORDS = new Speedup(0.7, 1);

  private Targets() {}
}
