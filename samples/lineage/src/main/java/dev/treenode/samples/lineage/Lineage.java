package dev.treenode.samples.lineage;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.treenode.samples.lineage.Plan.Job;
import dev.treenode.samples.lineage.Plan.Scan;
import dev.treenode.samples.lineage.Plan.Sink;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The answer for one plan.
 *
 * @param sources each sink column, in DDL order, with its source columns sorted by name
 * @param sourceColumns the known columns of the tables that are read, used or not
 */
record Lineage(Map<Column, List<Column>> sources, Set<Column> sourceColumns) {
  static Lineage of(Job job) {
    Set<Column> sourceColumns = new LinkedHashSet<>();
    Row written =
        Walk.of(job)
            .visitOnce()
            .onEnter(Scan.class, (scan, step) -> sourceColumns.addAll(scan.declared()))
            .fold((node, inputs, step) -> node.accept(new RowRules(node.operator(), inputs)));
    return new Lineage(bySinkColumn(job, (Row.Columns) written), sourceColumns);
  }

  /** Several inserts may write to one table. The job's row has all the sinks' rows in turn. */
  private static Map<Column, List<Column>> bySinkColumn(Job job, Row.Columns written) {
    Map<Column, List<Sources>> writes = new LinkedHashMap<>();
    Iterator<Sources> next = written.columns().iterator();
    for (Sink sink : job.sinks()) {
      sink.declared().forEach(column -> writes.putIfAbsent(column, new ArrayList<>()));
      sink.written().forEach(column -> requireNonNull(writes.get(column)).add(next.next()));
    }
    Map<Column, List<Column>> sources = new LinkedHashMap<>();
    writes.forEach((column, parts) -> sources.put(column, sorted(Sources.merge(parts))));
    return sources;
  }

  private static List<Column> sorted(Sources sources) {
    return sources.toSet().stream().sorted(comparing(Column::qualifiedName)).toList();
  }
}
