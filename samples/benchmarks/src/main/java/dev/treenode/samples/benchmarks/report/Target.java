package dev.treenode.samples.benchmarks.report;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A comparison that a row asks for.
 *
 * @param heading the column in which it stands
 * @param row the name of the other row
 * @param speedup how many times as fast as the other this row should be
 */
public record Target(String heading, String row, Speedup speedup) {
  /** Writes targets as the value of a JMH parameter. */
  public static String encode(List<Target> targets) {
    return targets.stream()
        .map(
            target ->
                target.heading
                    + "|"
                    + target.row
                    + "|"
                    + target.speedup.must()
                    + "|"
                    + target.speedup.goal())
        .collect(Collectors.joining(";"));
  }

  static List<Target> decode(String text) {
    return Pattern.compile(";")
        .splitAsStream(text)
        .filter(target -> !target.isEmpty())
        .map(target -> target.split("\\|", 4))
        .map(
            parts ->
                new Target(
                    parts[0],
                    parts[1],
                    new Speedup(Double.parseDouble(parts[2]), Double.parseDouble(parts[3]))))
        .toList();
  }
}
