package dev.treenode.samples.benchmarks.report;

import java.util.Locale;

/** Numbers, with no more digits than a short run can support. */
final class Figures {
  private Figures() {}

  static String time(double nanos) {
    if (Math.abs(nanos) >= 1e6) {
      return number(nanos / 1e6) + " ms";
    }
    return number(nanos) + " ns";
  }

  /** Returns the bytes as they stand after a time, or nothing if they are not known. */
  static String andBytes(double bytes) {
    return Double.isNaN(bytes) ? "" : ", " + number(bytes) + " B";
  }

  static String number(double value) {
    return Double.isNaN(value)
        ? ""
        : String.format(Locale.ROOT, Math.abs(value) < 100 ? "%.1f" : "%,.0f", value);
  }

  static String ratio(double value) {
    return (value < 10 ? String.format(Locale.ROOT, "%.2f", value) : number(value)) + "x";
  }
}
