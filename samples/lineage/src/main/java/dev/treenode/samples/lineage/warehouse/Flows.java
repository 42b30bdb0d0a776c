package dev.treenode.samples.lineage.warehouse;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.analysis.Use;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Dataset;
import dev.treenode.samples.lineage.model.Storage.StoredColumn;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.samples.lineage.model.TypedColumn;
import dev.treenode.samples.lineage.warehouse.Flow.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Restates the lineage of jobs in terms of datasets. A row is taken apart into its innermost
 * fields, so that a job which copies it whole does not mix them up for the next.
 */
final class Flows {
  private record Write(
      NamedJob job, DatasetColumn column, Optional<Target> target, List<Use> uses) {}

  private final Datasets datasets;
  private final List<Write> writes = new ArrayList<>();
  private final Set<DatasetColumn> written = new HashSet<>();
  private final Map<DatasetColumn, Set<DatasetColumn>> writtenBelow = new HashMap<>();
  private final Map<DatasetColumn, Set<String>> sqlNames = new LinkedHashMap<>();
  private final Map<String, Map<Table, Map<String, StoredColumn>>> schemas = new HashMap<>();
  private final List<Flow> all;

  Flows(List<NamedJob> jobs, boolean indirect) {
    this.datasets = new Datasets(jobs);
    for (NamedJob job : jobs) {
      job.lineage().outputs().forEach(output -> addWrites(job, output, indirect));
    }
    this.all = writes.stream().map(this::flow).toList();
    for (NamedJob job : jobs) {
      // A column that nothing reads can still be asked about.
      job.lineage().inputs().values().forEach(columns -> columns.forEach(each -> read(job, each)));
    }
  }

  List<Flow> all() {
    return all;
  }

  /** Returns every column, with the full names that the jobs have for it. */
  Map<DatasetColumn, Set<String>> sqlNames() {
    return sqlNames;
  }

  private void addWrites(NamedJob job, Output output, boolean indirect) {
    List<Target> leaves =
        output.columns().stream().flatMap(each -> each.leaves().stream()).toList();
    for (Dataset dataset : datasets.declared(job, output.table())) {
      for (Target leaf : leaves) {
        DatasetColumn column = inDataset(job, leaf.column(), dataset);
        List<Use> uses = indirect ? concat(leaf.direct(), leaf.indirect()) : leaf.direct();
        writes.add(new Write(job, column, Optional.of(leaf), uses));
        written.add(column);
        name(column, leaf.column());
        for (DatasetColumn above = column.parent(); !above.isRows(); above = above.parent()) {
          writtenBelow.computeIfAbsent(above, added -> new LinkedHashSet<>()).add(column);
        }
      }
      if (indirect && !output.indirect().isEmpty()) {
        DatasetColumn rows = new DatasetColumn(dataset, List.of());
        writes.add(new Write(job, rows, Optional.empty(), output.indirect()));
      }
    }
  }

  private Flow flow(Write write) {
    Set<Source> sources = new LinkedHashSet<>();
    for (Use use : write.uses()) {
      read(write.job(), use.column()).forEach(each -> sources.add(new Source(each, use.kind())));
    }
    return new Flow(write.job().name(), write.column(), List.copyOf(sources), write.target());
  }

  private List<DatasetColumn> read(NamedJob job, Column column) {
    List<DatasetColumn> found = new ArrayList<>();
    for (Dataset dataset : datasets.read(job, column.table())) {
      for (Column leaf : leaves(job, column)) {
        for (DatasetColumn each : asWritten(inDataset(job, leaf, dataset))) {
          found.add(each);
          name(each, leaf);
        }
      }
    }
    return found;
  }

  private List<Column> leaves(NamedJob job, Column column) {
    Optional<TypedColumn> typed =
        stored(job, column).map(stored -> new TypedColumn(column.topLevel(), stored.type()));
    for (String name : column.path().subList(1, column.path().size())) {
      typed = typed.flatMap(row -> row.field(name));
    }
    return typed.map(TypedColumn::leaves).map(TypedColumn::untyped).orElse(List.of(column));
  }

  /** A reader may take as a row what its writer had as a text, or the other way round. */
  private List<DatasetColumn> asWritten(DatasetColumn leaf) {
    List<DatasetColumn> found = new ArrayList<>(writtenBelow.getOrDefault(leaf, Set.of()));
    Stream.iterate(leaf, above -> !above.isRows(), DatasetColumn::parent)
        .filter(written::contains)
        .forEach(found::add);
    return found.isEmpty() ? List.of(leaf) : found;
  }

  /** Metadata goes by its key, since each job gives it a name of its own. */
  private DatasetColumn inDataset(NamedJob job, Column column, Dataset dataset) {
    List<String> path = new ArrayList<>(column.path());
    stored(job, column).flatMap(StoredColumn::metadataKey).ifPresent(key -> path.set(0, "@" + key));
    return new DatasetColumn(dataset, path);
  }

  private Optional<StoredColumn> stored(NamedJob job, Column column) {
    Map<String, StoredColumn> byName =
        schemas
            .computeIfAbsent(job.name(), added -> new HashMap<>())
            .computeIfAbsent(column.table(), added -> new HashMap<>());
    if (byName.isEmpty()) {
      job.storage(column.table()).columns().forEach(each -> byName.put(each.name(), each));
    }
    return Optional.ofNullable(byName.get(column.path().get(0)));
  }

  private void name(DatasetColumn column, Column inSql) {
    sqlNames.computeIfAbsent(column, added -> new HashSet<>()).add(inSql.qualifiedName());
  }
}
