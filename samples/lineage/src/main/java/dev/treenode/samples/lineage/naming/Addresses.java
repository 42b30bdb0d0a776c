package dev.treenode.samples.lineage.naming;

import dev.treenode.samples.lineage.model.Dataset;
import dev.treenode.samples.lineage.model.Storage.Address;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says where a table's rows are, by OpenLineage's naming conventions. */
public final class Addresses {
  private static final Set<String> KEEP_NO_ROWS = Set.of("datagen", "faker", "print", "blackhole");
  // A reader's options differ from a writer's, but not in those that say what is read or written.
  private static final Pattern MARK =
      Pattern.compile(
          "(connector\\.)?(index|table|database|collection|topics?|stream|queue|path)"
              + "([.-](name|identifier|arn))?");

  private Addresses() {}

  /** {@code catalog} has no options unless the table is kept in a catalog outside Flink. */
  public static Address of(List<String> path, Options table, Options catalog) {
    String connector = table.word("connector", "connector.type");
    String type = connector.isEmpty() ? catalog.word("type") : connector;
    String database = path.size() > 1 ? path.get(path.size() - 2) : "";
    String name = path.get(path.size() - 1);
    List<Dataset> datasets =
        type.matches("(upsert-)?kafka(-[\\d.]+)?")
            ? topics(table)
            : dataset(connector, table, catalog, database, name).stream().toList();
    Map<String, String> marks = new HashMap<>();
    if (datasets.isEmpty()) {
      marks.putAll(table.all());
      marks.keySet().removeIf(MARK.asMatchPredicate().negate());
      marks.put("connector", type);
    }
    return new Address(datasets, marks, !KEEP_NO_ROWS.contains(connector));
  }

  private static Optional<Dataset> dataset(
      String connector, Options table, Options catalog, String database, String name) {
    if (connector.endsWith("-cdc") || connector.equals("mongodb")) {
      return Databases.ofCapture(connector.replace("-cdc", ""), table);
    }
    return switch (connector) {
      case "jdbc" ->
          table
              .get("table-name", "connector.table")
              .flatMap(own -> table.get("url").flatMap(url -> Databases.ofJdbc(url, "", own)));
      case "iceberg" ->
          Catalogs.table(
              connector,
              table,
              table.get("catalog-database").orElse(database),
              table.get("catalog-table").orElse(name));
      case "", "filesystem", "paimon", "hudi", "delta", "hive", "fluss" -> {
        Optional<String> path = table.get("path", "table-path");
        yield path.isPresent()
            ? Urls.file(path.get(), "")
            : Catalogs.table(catalog.word("type"), catalog, database, name);
      }
      default -> Optional.empty();
    };
  }

  private static List<Dataset> topics(Options table) {
    Optional<String> topics = table.get("topic");
    Optional<String> pattern = table.get("topic-pattern");
    return table
        .get("properties.bootstrap.servers")
        .map(
            servers -> Urls.namespace("kafka", servers.substring(servers.lastIndexOf('@') + 1), ""))
        .orElse(Optional.of("kafka"))
        .stream()
        .flatMap(
            namespace ->
                topics.isPresent()
                    ? Stream.of(topics.get().split("\\s*[;,]\\s*", 0))
                        .map(topic -> new Dataset(namespace, topic))
                    : pattern.stream().map(regex -> new Dataset(namespace, regex, true)))
        .toList();
  }
}
