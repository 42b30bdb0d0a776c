package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Credentials;
import dev.treenode.samples.lineage.model.Dataset;
import dev.treenode.samples.lineage.model.Lists;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.model.Storage;
import dev.treenode.samples.lineage.model.Storage.Address;
import dev.treenode.samples.lineage.model.Storage.StoredColumn;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.samples.lineage.model.Tables;
import dev.treenode.samples.lineage.naming.Addresses;
import dev.treenode.samples.lineage.naming.Options;
import dev.treenode.samples.lineagesql.script.Variables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.flink.table.catalog.Column;
import org.apache.flink.table.catalog.Column.ComputedColumn;
import org.apache.flink.table.catalog.Column.MetadataColumn;
import org.apache.flink.table.catalog.ContextResolvedTable;
import org.apache.flink.table.planner.calcite.FlinkTypeFactory;

/** Names the tables that a job uses, and works out what lies behind each. */
final class TableNames {
  // These options travel with a table's definition in Flink's catalog.
  private static final String DEFINITION = "lineage.definition";
  private static final String UNTYPED = "lineage.untyped";

  private final RunState run;
  private final Tables tables = new Tables();

  TableNames(RunState run) {
    this.run = run;
  }

  /** Marks a new table's options with its statement, which tells it from others of its name. */
  static Map<String, String> marked(Map<String, String> options, String statement, boolean typed) {
    Map<String, String> marked = new HashMap<>(options);
    marked.put(DEFINITION, statement);
    if (!typed) {
      marked.put(UNTYPED, "");
    }
    return marked;
  }

  Tables tables() {
    return tables;
  }

  Table of(ContextResolvedTable table, Map<String, String> hints, FlinkTypeFactory types) {
    Map<String, String> options = new HashMap<>(table.getResolvedTable().getOptions());
    options.putAll(hints);
    List<StoredColumn> columns =
        table.getResolvedSchema().getColumns().stream()
            .filter(column -> !(column instanceof ComputedColumn))
            .map(column -> stored(column, types))
            .toList();
    Storage storage =
        new Storage(
            options.getOrDefault(DEFINITION, ""),
            address(table, run.options().resolve(options)),
            columns,
            !options.containsKey(UNTYPED));
    return tables.add(table.getIdentifier().toList(), storage);
  }

  private static StoredColumn stored(Column column, FlinkTypeFactory types) {
    return new StoredColumn(
        column.getName(),
        new RelType(types.createFieldTypeFromLogicalType(column.getDataType().getLogicalType())),
        column instanceof MetadataColumn metadata
            ? Optional.of(metadata.getMetadataKey().orElse(column.getName()))
            : Optional.empty(),
        column.getComment().map(Credentials::hide));
  }

  private Address address(ContextResolvedTable table, Map<String, String> options) {
    Options own = new Options(options);
    Options catalog =
        new Options(
            table.getCatalog().orElse(null) instanceof OfflineCatalog outside
                ? outside.options()
                : Map.of());
    Address address = Addresses.of(table.getIdentifier().toList(), own, catalog);
    // Where no dataset could be named, a variable in any value that was looked at may be why.
    Stream<String> decisive =
        address.datasets().isEmpty()
            ? Lists.<String>concat(own.consulted(), catalog.consulted()).stream()
                .map(Credentials::hide)
            : address.datasets().stream().map(Dataset::label);
    List<String> missing =
        decisive.flatMap(text -> Variables.in(text).stream()).distinct().toList();
    if (missing.isEmpty()) {
      return address;
    }
    if (run.needsDatasets()) {
      throw new PlanException(
          "the dataset of %s cannot be named, since %s"
              .formatted(table.getIdentifier().getObjectName(), Variables.missing(missing)));
    }
    return new Address(List.of(), Map.of("unnamed", address.toString()), true);
  }
}
