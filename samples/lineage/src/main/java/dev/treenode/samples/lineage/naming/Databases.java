package dev.treenode.samples.lineage.naming;

import static java.util.stream.Collectors.joining;

import dev.treenode.samples.lineage.model.Dataset;
import dev.treenode.samples.lineage.naming.Urls.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names a database's table, alike for the JDBC connector and for change data capture. */
final class Databases {
  /**
   * What a kind of database leaves unsaid.
   *
   * @param parts how many parts a table's full name has
   * @param fold what it does to a name that is not in quotes
   */
  private record Product(
      String scheme, String port, int parts, String schema, UnaryOperator<String> fold) {}

  private static final Pattern PART = Pattern.compile("[`\"\\[]([^`\"\\]]+)[`\"\\]]|([^.]+)");
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_$#. -]*");
  private static final Pattern ORACLE =
      Pattern.compile(
          "(?is)jdbc:oracle:.*@(?:\\w*:?//)?([\\w.-]+(?::\\d+)?)[:/]([\\w.$]+)(\\?.*)?");
  private static final Pattern ORACLE_DESCRIPTOR =
      Pattern.compile(
          "(?is)jdbc:oracle:.*@\\s*\\(.*?HOST\\s*=\\s*([\\w.-]+).*?PORT\\s*=\\s*(\\d+)"
              + ".*?(?:SERVICE_NAME|SID)\\s*=\\s*([\\w.$]+).*");

  private Databases() {}

  private static Product product(String name) {
    UnaryOperator<String> kept = UnaryOperator.identity();
    UnaryOperator<String> lower = text -> text.toLowerCase(Locale.ROOT);
    UnaryOperator<String> upper = text -> text.toUpperCase(Locale.ROOT);
    return switch (name) {
      case "mysql", "mariadb" -> new Product("mysql", "3306", 2, "", kept);
      case "postgres", "postgresql" -> new Product("postgres", "5432", 3, "public", lower);
      case "sqlserver" -> new Product("mssql", "1433", 3, "dbo", kept);
      // The default schema of these two is the user's name, which is never printed.
      case "oracle" -> new Product(name, "1521", 3, "", upper);
      case "db2" -> new Product(name, "50000", 3, "", upper);
      case "oceanbase" -> new Product(name, "2881", 2, "", kept);
      case "clickhouse", "ch" -> new Product("clickhouse", "8123", 2, "", kept);
      case "trino", "presto", "crate", "redshift" -> new Product(name, "", 3, "", kept);
      case "hive2" -> new Product("hive", "10000", 2, "", kept);
      case "mongodb" -> new Product(name, "27017", 2, "", kept);
      default -> new Product(name, "", 2, "", kept);
    };
  }

  /** A {@code database} that is not empty stands in for that of the URL. */
  static Optional<Dataset> ofJdbc(String url, String database, String table) {
    return oracle(url).or(() -> jdbc(url)).flatMap(server -> table(server, database, table));
  }

  private static Optional<Server> jdbc(String url) {
    return Urls.server(url.replaceFirst("(?i)^jdbc:(jtds:|p6spy:)?", ""));
  }

  private static Optional<Server> oracle(String url) {
    Matcher descriptor = ORACLE_DESCRIPTOR.matcher(url);
    if (descriptor.matches()) {
      String host = descriptor.group(1) + ":" + descriptor.group(2);
      return Optional.of(new Server("oracle", host, descriptor.group(3), ""));
    }
    Matcher plain = ORACLE.matcher(url);
    return plain.matches()
        ? Optional.of(new Server("oracle", plain.group(1), plain.group(2), ""))
        : Optional.empty();
  }

  private static Optional<Dataset> table(Server server, String database, String table) {
    Product product = product(server.scheme().split(":", 2)[0]);
    String[] path = server.path().split("/", 2);
    String inUrl = parameter(server, "database(?:Name)?").orElse(path[0]);
    List<String> parts = new ArrayList<>();
    for (Matcher part = PART.matcher(table); part.find(); ) {
      parts.add(part.group(1) != null ? part.group(1) : product.fold().apply(part.group(2)));
    }
    if (parts.size() == 1 && product.parts() == 3) {
      String schema = path.length > 1 ? path[1] : product.schema();
      parts.add(0, product.fold().apply(parameter(server, "currentSchema").orElse(schema)));
    }
    if (parts.size() < product.parts()) {
      parts.add(0, database.isEmpty() ? databaseName(product, inUrl) : database);
    }
    String name = dotted(parts.stream());
    // A named instance of SQL Server follows its host after a backslash.
    String[] host = server.hosts().split("\\\\(?=\\w+$)", 2);
    return Urls.namespace(product.scheme(), host[0], host.length > 1 ? "" : product.port())
        .map(namespace -> host.length > 1 ? namespace + "/" + host[1] : namespace)
        // A table-name may also be a whole query.
        .filter(namespace -> PLAIN.matcher(name).matches())
        .map(namespace -> new Dataset(namespace, name));
  }

  private static Optional<String> parameter(Server server, String key) {
    Matcher found = Pattern.compile("(?i)[?&;:]" + key + "=([^&;,]+)").matcher(server.parameters());
    return found.find() ? Optional.of(found.group(1)) : Optional.empty();
  }

  /** Postgres takes the name of a database as it is written. */
  private static String databaseName(Product product, String written) {
    return product.scheme().equals("postgres") ? written : product.fold().apply(written);
  }

  /** {@code kind} is the connector's name without {@code -cdc}. */
  static Optional<Dataset> ofCapture(String kind, Options options) {
    Product product = product(kind);
    Optional<String> table = options.get("table-name", "collection");
    if (table.isEmpty()) {
      return Optional.empty();
    }
    String database = options.get("database-name", "database").orElse("");
    String schema =
        product.parts() < 3 || table.get().matches("\\w+\\.\\w+")
            ? ""
            : options.get("schema-name").orElse(product.schema());
    boolean isPattern = !PLAIN.matcher(database + schema + table.get()).matches();
    String name =
        isPattern
            ? dotted(Stream.of(database, schema, table.get()).map(Databases::grouped))
            : dotted(
                Stream.of(
                    databaseName(product, database),
                    product.fold().apply(schema),
                    product.fold().apply(table.get())));
    return hosts(options)
        .flatMap(hosts -> Urls.namespace(product.scheme(), hosts, product.port()))
        .map(namespace -> new Dataset(namespace, name, isPattern));
  }

  private static Optional<String> hosts(Options options) {
    return options
        .get("hostname")
        .map(host -> host + options.get("port").map(port -> ":" + port).orElse(""))
        .or(() -> options.get("hosts").map(hosts -> hosts.substring(hosts.lastIndexOf('@') + 1)))
        .or(
            () ->
                options
                    .get("uri", "url")
                    .flatMap(url -> oracle(url).or(() -> jdbc(url)))
                    .map(Server::hosts));
  }

  private static String grouped(String pattern) {
    return pattern.contains("|") ? "(" + pattern + ")" : pattern;
  }

  private static String dotted(Stream<String> parts) {
    return parts.filter(part -> !part.isEmpty()).collect(joining("."));
  }
}
