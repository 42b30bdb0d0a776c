package dev.treenode.samples.lineage.compiled;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.LocalAggregate;
import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.Storage;
import dev.treenode.samples.lineage.model.Storage.StoredColumn;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.samples.lineage.model.Tables;
import dev.treenode.samples.lineage.model.Type;
import dev.treenode.samples.lineage.model.TypedColumn;
import dev.treenode.samples.lineage.naming.Addresses;
import dev.treenode.samples.lineage.naming.Options;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Works out which of a table's columns a source or sink has at each position: first the physical
 * ones, as projected, and then the metadata, in the connector's order.
 */
final class TableReader {
  private static final String PROJECTION = "ProjectPushDown";
  private static final String FILTER = "FilterPushDown";
  private static final String PARTITIONS = "PartitionPushDown";
  private static final String AGGREGATE = "AggregatePushDown";
  private static final String READS_METADATA = "ReadingMetadata";
  private static final String WRITES_METADATA = "WritingMetadata";
  private static final Set<String> KNOWN_ABILITIES =
      Set.of(
          PROJECTION,
          FILTER,
          PARTITIONS,
          AGGREGATE,
          READS_METADATA,
          WRITES_METADATA,
          // These read no column and leave all of them alone.
          "LimitPushDown",
          "SourceWatermark",
          "WatermarkPushDown",
          "Bucketing",
          "Overwrite",
          "Partitioning",
          "TargetColumnWriting");
  private static final Pattern ANONYMOUS = Pattern.compile("\\*anonymous[^*]*+\\*");

  private final Operator operator;
  private final Table table;
  private final boolean hasSchema;
  private final List<Json> abilities;
  private final List<Column> stored = new ArrayList<>();
  private final List<TypedColumn> physical = new ArrayList<>();
  private final Map<String, TypedColumn> metadataByKey = new HashMap<>();

  /** {@code read} is all that is known of a table that the plan has no schema for. */
  private TableReader(Json spec, Operator operator, List<Type.Field> read, Tables tables) {
    this.operator = operator;
    Optional<Json> resolved = spec.get("table").find("resolvedTable");
    this.hasSchema = resolved.isPresent();
    List<String> path =
        hasSchema && !spec.get("table").has("identifier")
            ? anonymous(operator)
            : Names.ofIdentifier(spec.get("table").get("identifier"));
    List<StoredColumn> columns =
        resolved.map(json -> storedColumns(json, operator)).orElseGet(() -> physicalColumns(read));
    Map<String, String> options = new HashMap<>();
    resolved
        .flatMap(json -> json.find("options"))
        .ifPresent(json -> json.keys().forEach(key -> options.put(key, json.get(key).scalar())));
    Storage.Address address = Addresses.of(path, new Options(options), new Options(Map.of()));
    this.table = tables.add(path, new Storage("", address, columns, true));
    this.abilities = spec.elementsIfAny("abilities");
    for (Json ability : abilities) {
      if (!KNOWN_ABILITIES.contains(type(ability))) {
        throw operator.error("unknown table ability " + type(ability));
      }
    }
    if (hasSchema) {
      columns.forEach(this::addColumn);
    }
  }

  /**
   * A table from a {@code TableDescriptor} has only a label, such as {@code *anonymous_kafka$1*}.
   */
  private static List<String> anonymous(Operator operator) {
    Matcher label = ANONYMOUS.matcher(operator.description());
    return List.of(label.find() ? label.group() : "*anonymous#" + operator.id() + "*");
  }

  static Plan source(Json spec, Operator operator, Json rowType, Tables tables) {
    TableReader reader = new TableReader(spec, operator, JsonType.row(rowType).fields(), tables);
    return reader
        .last(AGGREGATE)
        .map(reader::aggregatingScan)
        .orElseGet(() -> reader.scan(operator, rowType));
  }

  static Sink sink(Json spec, Operator operator, Plan input, Tables tables) {
    TableReader reader = new TableReader(spec, operator, List.of(), tables);
    reader.requireSchema("its column names");
    List<TypedColumn> written = concat(reader.physical, reader.metadata(WRITES_METADATA));
    Set<Column> isWritten = new HashSet<>(TypedColumn.untyped(written));
    List<Column> declared = reader.stored.stream().filter(isWritten::contains).toList();
    return new Sink(operator, reader.table, declared, written, input);
  }

  private static List<StoredColumn> storedColumns(Json table, Operator operator) {
    List<StoredColumn> columns = new ArrayList<>();
    for (Json json : table.get("schema").get("columns").elements()) {
      String kind = json.find("kind").map(Json::text).orElse("PHYSICAL");
      if (kind.equals("COMPUTED")) {
        continue;
      }
      String name = json.get("name").text();
      Optional<String> key =
          switch (kind) {
            case "PHYSICAL" -> Optional.empty();
            case "METADATA" -> Optional.of(json.find("metadataKey").map(Json::text).orElse(name));
            default -> throw operator.error("unknown column kind " + kind);
          };
      Type type = new JsonType(json.get("dataType"));
      columns.add(new StoredColumn(name, type, key, json.find("comment").map(Json::text)));
    }
    return columns;
  }

  private static List<StoredColumn> physicalColumns(List<Type.Field> fields) {
    return fields.stream()
        .map(each -> new StoredColumn(each.name(), each.type(), Optional.empty(), Optional.empty()))
        .toList();
  }

  private void addColumn(StoredColumn declared) {
    TypedColumn column = new TypedColumn(new Column(table, declared.name()), declared.type());
    declared
        .metadataKey()
        .ifPresentOrElse(key -> metadataByKey.put(key, column), () -> physical.add(column));
    stored.add(column.column());
  }

  /** A filter reads the row as the abilities before it have left it. */
  private Plan scan(Operator output, Json rowType) {
    Optional<List<List<Integer>>> paths =
        last(PROJECTION)
            .map(json -> json.get("projectedFields").map(path -> path.map(Json::integer)));
    if (paths.orElse(List.of()).stream().anyMatch(path -> path.size() != 1)) {
      requireSchema("the columns that its nested fields belong to");
    }
    List<TypedColumn> metadata = hasSchema ? metadata(READS_METADATA) : List.of();
    List<TypedColumn> read =
        hasSchema
            ? concat(paths.map(this::projected).orElse(physical), metadata)
            : TypedColumn.allOf(table, JsonType.row(rowType));
    // The plan forgets the connector's order for metadata that the projection has dropped.
    List<TypedColumn> unprojected =
        metadata.size() == metadataByKey.size() ? concat(physical, metadata) : physical;
    PushedFilters filters = new PushedFilters(table);
    int narrowedAt =
        last(PROJECTION).or(() -> last(READS_METADATA)).map(abilities::indexOf).orElse(-1);
    for (int i = 0; i < abilities.size(); i++) {
      Json ability = abilities.get(i);
      if (type(ability).equals(FILTER)) {
        filters.addPredicates(ability, i < narrowedAt ? unprojected : read);
      } else if (type(ability).equals(PARTITIONS)) {
        filters.addPartitions(ability);
      }
    }
    return filters.scan(output, hasSchema ? stored : TypedColumn.untyped(read), read);
  }

  private List<TypedColumn> projected(List<List<Integer>> paths) {
    return paths.stream().map(this::projectedField).toList();
  }

  private TypedColumn projectedField(List<Integer> path) {
    if (path.isEmpty()) {
      throw operator.error("a projected field has an empty path");
    }
    TypedColumn field = operator.columnAt(path.get(0), physical);
    for (int index : path.subList(1, path.size())) {
      field = operator.columnAt(index, field.fields());
    }
    return field;
  }

  private Plan aggregatingScan(Json aggregate) {
    List<List<Expr>> keys = aggregate.get("groupingSets").map(ExprReader::inputRefs);
    if (keys.size() != 1) {
      throw operator.error("a source that aggregates must have one grouping set");
    }
    List<Expr> calls = aggregate.get("aggregateCalls").map(ExprReader::aggregateCall);
    Json rowType = aggregate.get("inputType");
    Plan scan = scan(operator.part("Read", Names.ofRowType(rowType)), rowType);
    return new LocalAggregate(operator, keys.get(0), calls, Expr.NULL, scan);
  }

  private Optional<Json> last(String type) {
    return abilities.stream().filter(ability -> type(ability).equals(type)).reduce((a, b) -> b);
  }

  private static String type(Json ability) {
    return ability.get("type").text();
  }

  private List<TypedColumn> metadata(String ability) {
    return last(ability)
        .map(json -> json.get("metadataKeys").map(this::metadataColumn))
        .orElse(List.of());
  }

  private TypedColumn metadataColumn(Json key) {
    TypedColumn column = metadataByKey.get(key.text());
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
