package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.PlanException;
import org.apache.calcite.sql.SqlNode;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableConfig;
import org.apache.flink.table.api.internal.TableEnvironmentImpl;
import org.apache.flink.table.catalog.CatalogManager;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.operations.ExecutableOperation;
import org.apache.flink.table.operations.Operation;
import org.apache.flink.table.planner.delegation.PlannerBase;
import org.apache.flink.table.planner.operations.SqlNodeToOperationConversion;

/**
 * Flink's parser, validator and in-memory catalogs. Nothing here can plan or submit a job.
 *
 * <p>It stays in streaming mode, whose validation also accepts the queries of batch scripts.
 */
final class OfflineFlink {
  private final TableEnvironmentImpl environment;
  private final PlannerBase planner;

  OfflineFlink(ClassLoader functions) {
    this.environment =
        TableEnvironmentImpl.create(
            EnvironmentSettings.newInstance().inStreamingMode().withClassLoader(functions).build());
    this.planner = (PlannerBase) environment.getPlanner();
    environment.loadModule("offline", new OfflineConnectors());
  }

  SqlNode parse(String sql) {
    return planner.createFlinkPlanner().parser().parse(sql);
  }

  Operation validate(SqlNode statement) {
    return SqlNodeToOperationConversion.convert(planner.createFlinkPlanner(), catalogs(), statement)
        .orElseThrow(() -> new PlanException("Flink does not support this statement"));
  }

  /** The operation's type keeps out inserts and queries, which Flink would run. */
  void define(ExecutableOperation definition) {
    environment.executeInternal(definition);
  }

  // Its successor takes options and looks for the real catalog, and this takes a stand-in.
  @SuppressWarnings("deprecation")
  void register(String name, GenericInMemoryCatalog catalog) {
    catalogs().registerCatalog(name, catalog);
  }

  CatalogManager catalogs() {
    return environment.getCatalogManager();
  }

  TableConfig config() {
    return environment.getConfig();
  }
}
