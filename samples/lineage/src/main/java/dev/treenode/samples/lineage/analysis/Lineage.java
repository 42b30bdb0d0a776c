package dev.treenode.samples.lineage.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.treenode.samples.lineage.analysis.Row.Columns;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.samples.lineage.model.Plan.Scan;
import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.walk.Attribute;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The answer for one job.
 *
 * @param inputs the tables that are read, with their known columns, used or not
 */
public record Lineage(Map<Table, Set<Column>> inputs, List<Output> outputs) {
  public static Lineage of(Job job) {
    // An attribute takes a shared node once, and lets a subquery ask for its outer query's row.
    Attribute<Plan, Row> rows =
        Attribute.define((node, self) -> node.accept(new RowRules(node.operator(), self)));
    List<Output> outputs = new ArrayList<>();
    job.sinks().stream()
        .collect(groupingBy(Sink::table, LinkedHashMap::new, toList()))
        .forEach(
            (table, inserts) ->
                outputs.add(new Output(table, inserts, sink -> (Columns) rows.of(sink))));
    return new Lineage(inputs(job), outputs);
  }

  /** The walk goes through expressions too, where subqueries read tables of their own. */
  private static Map<Table, Set<Column>> inputs(Job job) {
    List<Column> columns = new ArrayList<>();
    Walk.acrossFamilies(job)
        .visitOnce()
        .onEnter(Scan.class, (scan, step) -> columns.addAll(scan.declared()))
        .run();
    return columns.stream()
        .collect(
            groupingBy(
                Column::table, LinkedHashMap::new, Collectors.toCollection(LinkedHashSet::new)));
  }
}
