package dev.treenode.samples.benchmarks.report;

/**
 * How many times as fast as another a row should be.
 *
 * @param must the ratio below which it has missed its target
 * @param goal the ratio that is aimed for
 */
public record Speedup(double must, double goal) {
  /** For a comparison that is only shown. */
  public static final Speedup NONE = new Speedup(0, 0);
}
