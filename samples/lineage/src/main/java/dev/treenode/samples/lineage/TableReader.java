package dev.treenode.samples.lineage;

import static dev.treenode.samples.lineage.Lists.concat;

import dev.treenode.samples.lineage.Plan.LocalAggregate;
import dev.treenode.samples.lineage.Plan.Scan;
import dev.treenode.samples.lineage.Plan.Sink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Works out which of a table's columns a source or sink has at each position: first the physical
 * ones, as projected, and then the metadata, in the connector's order.
 */
final class TableReader {
  private static final String PROJECTION = "ProjectPushDown";
  private static final String AGGREGATE = "AggregatePushDown";
  private static final String READS_METADATA = "ReadingMetadata";
  private static final String WRITES_METADATA = "WritingMetadata";
  private static final Set<String> KNOWN_ABILITIES =
      Set.of(
          PROJECTION,
          AGGREGATE,
          READS_METADATA,
          WRITES_METADATA,
          // These leave the columns alone.
          "FilterPushDown",
          "LimitPushDown",
          "PartitionPushDown",
          "SourceWatermark",
          "WatermarkPushDown",
          "Bucketing",
          "Overwrite",
          "Partitioning",
          "TargetColumnWriting");

  private final Operator operator;
  private final Table table;
  private final boolean hasSchema;
  private final Map<String, Json> abilities = new HashMap<>();
  private final List<Column> stored = new ArrayList<>();
  private final List<Column> physical = new ArrayList<>();
  private final Map<String, Column> metadataByKey = new HashMap<>();

  private TableReader(Json spec, Operator operator) {
    this.operator = operator;
    this.table = new Table(Names.ofIdentifier(spec.get("table").get("identifier")));
    for (Json ability : spec.elementsIfAny("abilities")) {
      String type = ability.get("type").text();
      if (!KNOWN_ABILITIES.contains(type)) {
        throw operator.error("unknown table ability " + type);
      }
      abilities.put(type, ability);
    }
    Optional<Json> schema = spec.get("table").find("resolvedTable").map(json -> json.get("schema"));
    this.hasSchema = schema.isPresent();
    schema.ifPresent(json -> json.get("columns").elements().forEach(this::addColumn));
  }

  static Plan source(Json spec, Operator operator) {
    TableReader reader = new TableReader(spec, operator);
    Json aggregate = reader.abilities.get(AGGREGATE);
    return aggregate == null ? reader.scan(operator) : reader.aggregatingScan(aggregate);
  }

  static Sink sink(Json spec, Operator operator, Plan input) {
    TableReader reader = new TableReader(spec, operator);
    reader.requireSchema("its column names");
    List<Column> written = concat(reader.physical, reader.metadata(WRITES_METADATA));
    List<Column> declared =
        reader.stored.stream().filter(new HashSet<>(written)::contains).toList();
    return new Sink(operator, declared, written, input);
  }

  private void addColumn(Json json) {
    Column column = new Column(table, json.get("name").text());
    String kind = json.find("kind").map(Json::text).orElse("PHYSICAL");
    switch (kind) {
      case "PHYSICAL" -> physical.add(column);
      case "METADATA" ->
          metadataByKey.put(json.find("metadataKey").map(Json::text).orElse(column.name()), column);
      case "COMPUTED" -> {
        return;
      }
      default -> throw operator.error("unknown column kind " + kind);
    }
    stored.add(column);
  }

  private Scan scan(Operator output) {
    Optional<List<List<Integer>>> paths =
        Optional.ofNullable(abilities.get(PROJECTION))
            .map(json -> json.get("projectedFields").map(path -> path.map(Json::integer)));
    if (paths.orElse(List.of()).stream().anyMatch(path -> path.size() != 1)) {
      requireSchema("the columns that its nested fields belong to");
    }
    if (!hasSchema) {
      List<Column> named = output.columns().stream().map(name -> new Column(table, name)).toList();
      return new Scan(output, named, named);
    }
    List<Column> projected =
        paths.map(all -> all.stream().map(this::topLevelColumn).toList()).orElse(physical);
    return new Scan(output, stored, concat(projected, metadata(READS_METADATA)));
  }

  private Column topLevelColumn(List<Integer> path) {
    if (path.isEmpty()) {
      throw operator.error("a projected field has an empty path");
    }
    return operator.columnAt(path.get(0), physical);
  }

  private Plan aggregatingScan(Json aggregate) {
    List<List<Expr>> keys = aggregate.get("groupingSets").map(set -> set.map(ExprReader::inputRef));
    if (keys.size() != 1) {
      throw operator.error("a source that aggregates must have one grouping set");
    }
    List<Expr> calls = aggregate.get("aggregateCalls").map(ExprReader::aggregateCall);
    Scan scan = scan(operator.part("Read", Names.ofRowType(aggregate.get("inputType"))));
    return new LocalAggregate(operator, keys.get(0), calls, Expr.CONSTANT, scan);
  }

  private List<Column> metadata(String ability) {
    Json spec = abilities.get(ability);
    return spec == null ? List.of() : spec.get("metadataKeys").map(this::metadataColumn);
  }

  private Column metadataColumn(Json key) {
    Column column = metadataByKey.get(key.text());
    if (column == null) {
      throw operator.error(table.qualifiedName() + " has no column for the metadata " + key.text());
    }
    return column;
  }

  private void requireSchema(String needed) {
    if (!hasSchema) {
      throw operator.error(
          "the plan has no schema for %s, so %s are unknown; create the table without TEMPORARY and leave table.plan.compile.catalog-objects at ALL"
              .formatted(table.qualifiedName(), needed));
    }
  }
}
