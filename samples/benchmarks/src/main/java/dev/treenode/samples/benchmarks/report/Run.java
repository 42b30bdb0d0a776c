package dev.treenode.samples.benchmarks.report;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The measurements from one JVM. Ratios are only ever taken within a run. */
final class Run {
  /** A row beside one that it is compared with. */
  record Ratio(Measurement row, Target target, Measurement other, double speedup) {
    /** Returns the speedup as a share of what it must be: under 1 is a miss. */
    double share() {
      return speedup / target.speedup().must();
    }
  }

  private final Map<String, Measurement> rows = new LinkedHashMap<>();

  void add(Measurement row) {
    rows.put(row.name(), row);
  }

  Collection<Measurement> rows() {
    return rows.values();
  }

  /** Returns a row's time for each node, less its overhead if that was measured. */
  double nanos(Measurement row) {
    return row.nanosPerNode() - find(row.overhead()).map(Measurement::nanosPerNode).orElse(0.0);
  }

  /** Returns a row's ratios to those of its peers that were measured. */
  List<Ratio> ratios(Measurement row) {
    return row.targets().stream()
        .flatMap(
            target ->
                find(target.row())
                    .map(other -> new Ratio(row, target, other, nanos(other) / nanos(row)))
                    .stream())
        .toList();
  }

  private Optional<Measurement> find(String name) {
    return Optional.ofNullable(rows.get(name));
  }
}
