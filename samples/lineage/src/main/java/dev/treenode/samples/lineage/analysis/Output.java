package dev.treenode.samples.lineage.analysis;

import static java.util.Objects.requireNonNull;

import dev.treenode.samples.lineage.analysis.Row.Columns;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.samples.lineage.model.TypedColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A table that the job writes, with all the inserts into it taken together. */
public final class Output {
  private final Table table;
  private final List<Target> columns = new ArrayList<>();
  private final Sources keys;

  Output(Table table, List<Sink> inserts, Function<Sink, Columns> rows) {
    this.table = table;
    Map<Column, List<Value>> values = new LinkedHashMap<>();
    Map<Column, TypedColumn> types = new HashMap<>();
    for (Sink insert : inserts) {
      insert.declared().forEach(column -> values.putIfAbsent(column, new ArrayList<>()));
      Iterator<Value> row = rows.apply(insert).columns().iterator();
      for (TypedColumn written : insert.written()) {
        types.put(written.column(), written);
        requireNonNull(values.get(written.column())).add(row.next());
      }
    }
    values.forEach(
        (column, all) ->
            columns.add(new Target(requireNonNull(types.get(column)), Value.oneOf(all))));
    this.keys = Sources.merge(inserts.stream().map(rows).map(Columns::keys).toList());
  }

  public Table table() {
    return table;
  }

  /** Returns the columns that are written, in DDL order. */
  public List<Target> columns() {
    return Collections.unmodifiableList(columns);
  }

  /** Returns the columns, each followed by its fields that have sources of their own. */
  public List<Target> columnsAndFields() {
    return columns.stream().flatMap(column -> column.withFields().stream()).toList();
  }

  /** Returns the sources that pick, group and order its rows, sorted by name. */
  public List<Use> indirect() {
    return keys.sorted();
  }
}
