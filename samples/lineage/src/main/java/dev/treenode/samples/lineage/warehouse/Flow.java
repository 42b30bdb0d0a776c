package dev.treenode.samples.lineage.warehouse;

import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.model.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What one job writes to one column, or what picks the rows that it writes to a dataset.
 *
 * @param computed the column's kind and expression; the rows have none
 */
public record Flow(
    String job, DatasetColumn target, List<Source> sources, Optional<Target> computed) {
  /** A column that is read, and how it bears on the target. */
  public record Source(DatasetColumn column, Kind kind) {}

  Flow from(Predicate<DatasetColumn> kept) {
    return new Flow(
        job,
        target,
        sources.stream().filter(source -> kept.test(source.column())).toList(),
        computed);
  }
}
