package dev.treenode.samples.lineage.naming;

import dev.treenode.samples.lineage.model.Dataset;
import java.util.Optional;

/** Names a table that a catalog keeps: by its folder where that is certain, or by its metastore. */
final class Catalogs {
  private final Options options;
  private final String database;
  private final String table;

  private Catalogs(Options options, String database, String table) {
    this.options = options;
    this.database = database;
    this.table = table;
  }

  static Optional<Dataset> table(String type, Options options, String database, String table) {
    Catalogs in = new Catalogs(options, database, table);
    return switch (type) {
      case "paimon", "table-store" -> in.paimon();
      case "iceberg" -> in.iceberg();
      case "hudi" ->
          options.word("mode").equals("hms") ? in.hive() : in.folder("catalog.path", database);
      case "hive", "paimon-generic" -> in.hive();
      case "fluss" ->
          in.server(
              options.get("bootstrap.servers").flatMap(all -> Urls.namespace("fluss", all, "")),
              "");
      case "jdbc" -> options.get("base-url").flatMap(url -> Databases.ofJdbc(url, database, table));
      default -> Optional.empty();
    };
  }

  private Optional<Dataset> paimon() {
    if (options.word("metastore").equals("rest")) {
      return rest();
    }
    return options.get("warehouse").isPresent() ? folder("warehouse", database + ".db") : hive();
  }

  private Optional<Dataset> iceberg() {
    String kind = options.word("catalog-type", "catalog-impl");
    if (kind.contains("hadoop")) {
      return folder("warehouse", database);
    }
    if (kind.contains("glue")) {
      return glue().or(() -> folder("warehouse", database + ".db"));
    }
    if (kind.contains("jdbc")) {
      return folder("warehouse", database);
    }
    return kind.isEmpty() || kind.contains("hive") ? hive() : rest();
  }

  private Optional<Dataset> folder(String rootKey, String databaseFolder) {
    return options.get(rootKey).flatMap(root -> Urls.file(root, databaseFolder + "/" + table));
  }

  private Optional<Dataset> hive() {
    return server(
        options
            .get("uri", "hive.metastore.uris", "hadoop.hive.metastore.uris")
            .flatMap(uris -> Urls.namespace("hive", uris, "9083")),
        "");
  }

  private Optional<Dataset> glue() {
    return options
        .get("glue.id", "glue.account-id")
        .flatMap(
            account ->
                options
                    .get("client.region", "glue.region")
                    .map(region -> "arn:aws:glue:" + region + ":" + account))
        .map(namespace -> new Dataset(namespace, "table/" + database + "/" + table));
  }

  /** One server may keep several warehouses, which then go by a name and not by a location. */
  private Optional<Dataset> rest() {
    Optional<String> namespace =
        options
            .get("uri")
            .flatMap(Urls::server)
            .flatMap(server -> Urls.namespace(server.scheme(), server.hosts(), ""));
    String warehouse =
        options.get("warehouse").filter(name -> !name.matches(".*[:/].*")).orElse("");
    return server(namespace, warehouse.isEmpty() ? "" : warehouse + ".");
  }

  private Optional<Dataset> server(Optional<String> namespace, String prefix) {
    return namespace.map(found -> new Dataset(found, prefix + database + "." + table));
  }
}
