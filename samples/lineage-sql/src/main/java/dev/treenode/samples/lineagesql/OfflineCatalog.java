package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Storage.Address;
import dev.treenode.samples.lineage.naming.Addresses;
import dev.treenode.samples.lineage.naming.Options;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.flink.table.catalog.CatalogBaseTable;
import org.apache.flink.table.catalog.CatalogDatabase;
import org.apache.flink.table.catalog.CatalogDatabaseImpl;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.catalog.ObjectPath;
import org.apache.flink.table.catalog.ResolvedCatalogBaseTable;
import org.apache.flink.table.catalog.exceptions.DatabaseNotExistException;
import org.apache.flink.table.catalog.exceptions.TableAlreadyExistException;
import org.apache.flink.table.catalog.exceptions.TableNotExistException;
import org.apache.flink.table.catalog.stats.CatalogColumnStatistics;
import org.apache.flink.table.catalog.stats.CatalogTableStatistics;

/**
 * Stands in for a catalog such as Hive's, JDBC's or Iceberg's. The real one may have any database,
 * so this one has them all. Its tables are those that the script declares, and those that other
 * jobs have left in it.
 */
final class OfflineCatalog extends GenericInMemoryCatalog {
  private final Map<String, String> options;
  private final SharedTables shared;
  private final Object identity;
  private final Set<ObjectPath> own = new LinkedHashSet<>();

  OfflineCatalog(
      String name, String defaultDatabase, Map<String, String> options, SharedTables shared) {
    super(name, defaultDatabase);
    this.options = options;
    this.shared = shared;
    // Two catalogs are one if they would give any table the same dataset.
    Address any = Addresses.of(List.of("any", "any"), new Options(Map.of()), new Options(options));
    this.identity = any.datasets().isEmpty() ? List.of(name, any) : any;
  }

  Map<String, String> options() {
    return options;
  }

  void shareTables() {
    for (ObjectPath path : own) {
      find(path).ifPresent(table -> shared.add(new SharedTables.Key(identity, path), table));
    }
  }

  /** Tells whether a table is known. One of another job is copied, so that it can be changed. */
  boolean adopt(ObjectPath path) {
    Optional<CatalogBaseTable> table = find(path);
    try {
      if (table.isPresent()) {
        createTable(path, table.get(), true);
      }
    } catch (TableAlreadyExistException | DatabaseNotExistException e) {
      throw new IllegalStateException("Every database exists, and the table may", e);
    }
    return table.isPresent();
  }

  /** The table is returned as it was declared, since what Flink has resolved belongs to one job. */
  private Optional<CatalogBaseTable> find(ObjectPath path) {
    try {
      CatalogBaseTable table = getTable(path);
      return Optional.of(
          table instanceof ResolvedCatalogBaseTable<?> made ? made.getOrigin() : table);
    } catch (TableNotExistException e) {
      return Optional.empty();
    }
  }

  @Override
  public CatalogBaseTable getTable(ObjectPath path) throws TableNotExistException {
    // A table that this job has dropped stays dropped.
    Optional<CatalogBaseTable> left =
        own.contains(path) ? Optional.empty() : shared.find(new SharedTables.Key(identity, path));
    return left.isPresent() ? left.get() : super.getTable(path);
  }

  @Override
  public void createTable(ObjectPath path, CatalogBaseTable table, boolean ignoreIfExists)
      throws TableAlreadyExistException, DatabaseNotExistException {
    own.add(path);
    super.createTable(path, table, ignoreIfExists);
  }

  @Override
  public void renameTable(ObjectPath path, String newName, boolean ignoreIfNotExists)
      throws TableNotExistException, TableAlreadyExistException {
    own.add(new ObjectPath(path.getDatabaseName(), newName));
    super.renameTable(path, newName, ignoreIfNotExists);
  }

  @Override
  public CatalogTableStatistics getTableStatistics(ObjectPath path) {
    return CatalogTableStatistics.UNKNOWN;
  }

  @Override
  public CatalogColumnStatistics getTableColumnStatistics(ObjectPath path) {
    return CatalogColumnStatistics.UNKNOWN;
  }

  @Override
  public boolean databaseExists(String name) {
    return true;
  }

  @Override
  public CatalogDatabase getDatabase(String name) {
    return new CatalogDatabaseImpl(Map.of(), null);
  }

  @Override
  public void createDatabase(String name, CatalogDatabase database, boolean ignoreIfExists) {}

  @Override
  public void dropDatabase(String name, boolean ignoreIfNotExists, boolean cascade)
      throws DatabaseNotExistException {
    for (String table : listTables(name)) {
      try {
        dropTable(new ObjectPath(name, table), false);
      } catch (TableNotExistException e) {
        throw new IllegalStateException("The catalog has just listed " + table, e);
      }
    }
  }

  /** Time travel finds the table as the script has declared it. */
  @Override
  public CatalogBaseTable getTable(ObjectPath path, long timestamp) throws TableNotExistException {
    return getTable(path);
  }
}
