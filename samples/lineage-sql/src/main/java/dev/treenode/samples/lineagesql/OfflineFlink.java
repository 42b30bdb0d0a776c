package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineagesql.functions.MissingFunctions;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableConfig;
import org.apache.flink.table.api.internal.TableEnvironmentImpl;
import org.apache.flink.table.catalog.CatalogManager;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.operations.ExecutableOperation;
import org.apache.flink.table.operations.Operation;
import org.apache.flink.table.planner.calcite.CalciteConfigBuilder;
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
  private boolean keepsAllBranches;

  OfflineFlink(ClassLoader jars, MissingFunctions functions) {
    this.environment =
        TableEnvironmentImpl.create(
            EnvironmentSettings.newInstance().inStreamingMode().withClassLoader(jars).build());
    this.planner = (PlannerBase) environment.getPlanner();
    environment.loadModule("offline", new OfflineConnectors());
    environment.loadModule("missing", functions);
    environment.useModules("missing", "core", "offline");
  }

  /**
   * Flink works out a comparison of two texts at once, and drops the branch that it rules out. It
   * must not once a text stands for a variable whose value is unknown.
   */
  void keepAllBranches() {
    if (keepsAllBranches) {
      return;
    }
    SqlToRelConverter.Config converter =
        planner.createFlinkPlanner().config().getSqlToRelConverterConfig();
    keepsAllBranches = true;
    config()
        .setPlannerConfig(
            new CalciteConfigBuilder()
                .replaceSqlToRelConverterConfig(
                    converter.addRelBuilderConfigTransform(builder -> builder.withSimplify(false)))
                .build());
  }

  SqlParser parser(String sql) {
    return SqlParser.create(sql, planner.createFlinkPlanner().config().getParserConfig());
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
