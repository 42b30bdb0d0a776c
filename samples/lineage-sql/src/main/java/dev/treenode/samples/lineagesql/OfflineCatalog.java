package dev.treenode.samples.lineagesql;

import java.util.Map;
import org.apache.flink.table.catalog.CatalogBaseTable;
import org.apache.flink.table.catalog.CatalogDatabase;
import org.apache.flink.table.catalog.CatalogDatabaseImpl;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.catalog.ObjectPath;
import org.apache.flink.table.catalog.exceptions.DatabaseNotExistException;
import org.apache.flink.table.catalog.exceptions.TableNotExistException;

/**
 * Stands in for a catalog such as Hive's, JDBC's or Iceberg's. The real one may have any database,
 * so this one has them all. Its tables are those that the script declares.
 */
final class OfflineCatalog extends GenericInMemoryCatalog {
  OfflineCatalog(String name, String defaultDatabase) {
    super(name, defaultDatabase);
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
