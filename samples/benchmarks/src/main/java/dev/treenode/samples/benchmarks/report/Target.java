package dev.treenode.samples.benchmarks.report;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A comparison that a row asks for.
 *
 * @param heading the column in which it stands
 * @param row the name of the other row
 * @param speedup how many times as fast as the other this row should be, or {@link #NONE}
 */
public record Target(String heading, String row, double speedup) {
  /** The speedup of a comparison that is only shown. */
  public static final double NONE = 0;

  /** Writes targets as the value of a JMH parameter. */
  public static String encode(List<Target> targets) {
    return targets.stream()
        .map(target -> target.heading + "|" + target.row + "|" + target.speedup)
        .collect(Collectors.joining(";"));
  }

  static List<Target> decode(String text) {
    return Pattern.compile(";")
        .splitAsStream(text)
        .filter(target -> !target.isEmpty())
        .map(target -> target.split("\\|", 3))
        .map(parts -> new Target(parts[0], parts[1], Double.parseDouble(parts[2])))
        .toList();
  }
}
