package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.PlanException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.table.catalog.CatalogFunction;
import org.apache.flink.table.catalog.CatalogFunctionImpl;
import org.apache.flink.table.catalog.FunctionLanguage;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.operations.ExecutableOperation;
import org.apache.flink.table.operations.Operation;
import org.apache.flink.table.operations.UseCatalogOperation;
import org.apache.flink.table.operations.UseDatabaseOperation;
import org.apache.flink.table.operations.command.ResetOperation;
import org.apache.flink.table.operations.command.SetOperation;
import org.apache.flink.table.operations.ddl.AlterCatalogFunctionOperation;
import org.apache.flink.table.operations.ddl.AlterModelChangeOperation;
import org.apache.flink.table.operations.ddl.AlterModelRenameOperation;
import org.apache.flink.table.operations.ddl.AlterTableChangeOperation;
import org.apache.flink.table.operations.ddl.AlterTableRenameOperation;
import org.apache.flink.table.operations.ddl.AlterViewOperation;
import org.apache.flink.table.operations.ddl.CreateCatalogFunctionOperation;
import org.apache.flink.table.operations.ddl.CreateCatalogOperation;
import org.apache.flink.table.operations.ddl.CreateDatabaseOperation;
import org.apache.flink.table.operations.ddl.CreateModelOperation;
import org.apache.flink.table.operations.ddl.CreateTableOperation;
import org.apache.flink.table.operations.ddl.CreateTempSystemFunctionOperation;
import org.apache.flink.table.operations.ddl.CreateViewOperation;
import org.apache.flink.table.operations.ddl.DropCatalogFunctionOperation;
import org.apache.flink.table.operations.ddl.DropCatalogOperation;
import org.apache.flink.table.operations.ddl.DropDatabaseOperation;
import org.apache.flink.table.operations.ddl.DropModelOperation;
import org.apache.flink.table.operations.ddl.DropTableOperation;
import org.apache.flink.table.operations.ddl.DropTempSystemFunctionOperation;
import org.apache.flink.table.operations.ddl.DropViewOperation;
import org.apache.flink.table.operations.materializedtable.DropMaterializedTableOperation;

/**
 * Carries out the statements that later ones depend on, in memory alone. It goes by a list of what
 * is harmless, so {@code ADD JAR}, {@code LOAD MODULE}, {@code TRUNCATE} and all else do nothing.
 */
final class Definitions {
  private static final List<Class<? extends ExecutableOperation>> IN_MEMORY =
      List.of(
          UseCatalogOperation.class,
          UseDatabaseOperation.class,
          CreateDatabaseOperation.class,
          CreateViewOperation.class,
          CreateModelOperation.class,
          AlterTableChangeOperation.class,
          AlterTableRenameOperation.class,
          AlterViewOperation.class,
          AlterModelChangeOperation.class,
          AlterModelRenameOperation.class,
          DropCatalogOperation.class,
          DropDatabaseOperation.class,
          DropTableOperation.class,
          DropViewOperation.class,
          DropModelOperation.class,
          DropMaterializedTableOperation.class,
          DropCatalogFunctionOperation.class,
          DropTempSystemFunctionOperation.class);
  private static final String DIALECT = "table.sql-dialect";

  private final OfflineFlink flink;
  private final Set<String> externalCatalogs = new LinkedHashSet<>();

  Definitions(OfflineFlink flink) {
    this.flink = flink;
  }

  /** Returns the catalogs whose own tables are unknown, since they are not contacted. */
  Set<String> externalCatalogs() {
    return externalCatalogs;
  }

  void apply(Operation operation) {
    if (operation instanceof SetOperation set) {
      set.getKey().ifPresent(key -> set(key, set.getValue().orElseThrow()));
    } else if (operation instanceof ResetOperation reset) {
      var options = flink.config().getConfiguration();
      reset.getKey().map(Set::of).orElseGet(options::keySet).forEach(options::removeKey);
    } else if (operation instanceof CreateCatalogOperation create) {
      createCatalog(create);
    } else if (operation instanceof CreateTableOperation create) {
      // Given the old option connector.type, Flink would pass over the stand-in connector.
      flink.define(
          new CreateTableOperation(
              create.getTableIdentifier(),
              create.getCatalogTable().copy(Map.of()),
              create.isIgnoreIfExists(),
              create.isTemporary()));
    } else if (operation instanceof CreateCatalogFunctionOperation create) {
      flink.define(
          new CreateCatalogFunctionOperation(
              create.getFunctionIdentifier(),
              onClassPath(create.getCatalogFunction()),
              create.isIgnoreIfExists(),
              create.isTemporary()));
    } else if (operation instanceof AlterCatalogFunctionOperation alter) {
      flink.define(
          new AlterCatalogFunctionOperation(
              alter.getFunctionIdentifier(),
              onClassPath(alter.getCatalogFunction()),
              alter.isIfExists(),
              alter.isTemporary()));
    } else if (operation instanceof CreateTempSystemFunctionOperation create) {
      CatalogFunction function = onClassPath(create.getCatalogFunction());
      flink.define(
          new CreateTempSystemFunctionOperation(
              create.getFunctionName(),
              function.getClassName(),
              create.isIgnoreIfExists(),
              function.getFunctionLanguage(),
              List.of(),
              Map.of()));
    } else if (IN_MEMORY.stream().anyMatch(type -> type.isInstance(operation))) {
      flink.define((ExecutableOperation) operation);
    }
  }

  /** Only the options of tables bear on how a statement is read. */
  private void set(String key, String value) {
    if (key.equals(DIALECT) && !value.equalsIgnoreCase("default")) {
      throw new PlanException("only Flink's default SQL dialect is supported, not " + value);
    }
    if (key.startsWith("table.")) {
      flink.config().set(key, value);
    }
  }

  private void createCatalog(CreateCatalogOperation create) {
    String name = create.getCatalogName();
    boolean inMemory = "generic_in_memory".equals(create.getProperties().get("type"));
    String database = create.getProperties().getOrDefault("default-database", "default");
    // An external catalog keeps its tables, so an earlier file may have declared them.
    boolean mayExist = create.isIgnoreIfExists() || externalCatalogs.contains(name);
    if (mayExist && flink.catalogs().getCatalog(name).isPresent()) {
      return;
    }
    flink.register(
        name,
        inMemory ? new GenericInMemoryCatalog(name, database) : new OfflineCatalog(name, database));
    if (!inMemory) {
      externalCatalogs.add(name);
    }
  }

  /**
   * Drops {@code USING JAR}, which Flink would fetch. As a Scala function it is loaded only when a
   * query calls it, so an unused one needs no jar, and a Python one starts no interpreter.
   */
  private static CatalogFunction onClassPath(CatalogFunction function) {
    return new CatalogFunctionImpl(function.getClassName(), FunctionLanguage.SCALA);
  }
}
