package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Credentials;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineagesql.functions.MissingFunctions;
import dev.treenode.samples.lineagesql.script.Variables;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.SqlNode;
import org.apache.flink.sql.parser.ddl.SqlAlterDatabase;
import org.apache.flink.sql.parser.ddl.SqlAlterObject;
import org.apache.flink.sql.parser.ddl.SqlDropDatabase;
import org.apache.flink.sql.parser.ddl.SqlDropObject;
import org.apache.flink.sql.parser.ddl.catalog.SqlAlterCatalog;
import org.apache.flink.sql.parser.ddl.catalog.SqlDropCatalog;
import org.apache.flink.sql.parser.ddl.table.SqlAlterTable;
import org.apache.flink.table.catalog.CatalogFunction;
import org.apache.flink.table.catalog.CatalogFunctionImpl;
import org.apache.flink.table.catalog.FunctionCatalog.InlineCatalogFunction;
import org.apache.flink.table.catalog.FunctionLanguage;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.catalog.ObjectIdentifier;
import org.apache.flink.table.catalog.ResolvedCatalogMaterializedTable;
import org.apache.flink.table.catalog.UnresolvedIdentifier;
import org.apache.flink.table.operations.ExecutableOperation;
import org.apache.flink.table.operations.LoadModuleOperation;
import org.apache.flink.table.operations.Operation;
import org.apache.flink.table.operations.UnloadModuleOperation;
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
import org.apache.flink.table.operations.materializedtable.CreateMaterializedTableOperation;
import org.apache.flink.table.operations.materializedtable.DropMaterializedTableOperation;

/**
 * Carries out the statements that later ones depend on, in memory alone. It goes by a list of what
 * is harmless, so {@code ADD JAR}, {@code TRUNCATE} and all else do nothing.
 */
final class Definitions {
  private static final List<Class<? extends ExecutableOperation>> IN_MEMORY =
      List.of(
          UseCatalogOperation.class,
          UseDatabaseOperation.class,
          CreateDatabaseOperation.class,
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
  private static final List<Class<? extends SqlNode>> NOT_IN_A_DATABASE =
      List.of(
          SqlDropCatalog.class,
          SqlAlterCatalog.class,
          SqlDropDatabase.class,
          SqlAlterDatabase.class);
  private static final String DIALECT = "table.sql-dialect";
  private static final String STAR_EXPANSION = "table.column-expansion-strategy";

  private final OfflineFlink flink;
  private final RunState run;
  private final MissingFunctions functions;
  private final Map<String, OfflineCatalog> outside = new LinkedHashMap<>();
  private final Set<String> functionNames = new HashSet<>();

  Definitions(OfflineFlink flink, RunState run, MissingFunctions functions) {
    this.flink = flink;
    this.run = run;
    this.functions = functions;
  }

  /** Returns the catalogs whose own tables are unknown, since they are not contacted. */
  Set<String> outsideCatalogs() {
    return outside.keySet();
  }

  void shareTables() {
    outside.values().forEach(OfflineCatalog::shareTables);
  }

  /** Tells whether a statement drops or alters something that only the real catalog may know. */
  boolean isOutside(SqlNode node) {
    String[] name = changedObject(node);
    if (name.length == 0 || NOT_IN_A_DATABASE.stream().anyMatch(type -> type.isInstance(node))) {
      return false;
    }
    ObjectIdentifier id = flink.catalogs().qualifyIdentifier(UnresolvedIdentifier.of(name));
    OfflineCatalog catalog = outside.get(id.getCatalogName());
    return catalog != null
        && !catalog.adopt(id.toObjectPath())
        && flink.catalogs().getTable(id).isEmpty()
        && flink.catalogs().getModel(id).isEmpty()
        && !functionNames.contains(id.getObjectName().toLowerCase(Locale.ROOT));
  }

  private static String[] changedObject(SqlNode node) {
    if (node instanceof SqlAlterTable alter) {
      return alter.fullTableName();
    }
    if (node instanceof SqlAlterObject alter) {
      return alter.getFullName();
    }
    return node instanceof SqlDropObject drop ? drop.getFullName() : new String[0];
  }

  /** {@code statement} tells the statement from all others. */
  void apply(Operation operation, String statement) {
    if (operation instanceof SetOperation set) {
      set.getKey().ifPresent(key -> set(key, set.getValue().orElseThrow()));
    } else if (operation instanceof ResetOperation reset) {
      var options = flink.config().getConfiguration();
      reset.getKey().map(Set::of).orElseGet(options::keySet).forEach(options::removeKey);
    } else if (operation instanceof CreateCatalogOperation create) {
      createCatalog(create);
    } else if (operation instanceof CreateTableOperation create) {
      createTable(create, statement, true);
    } else if (operation instanceof CreateViewOperation create) {
      flink.define(create);
      functions.defined(create.getViewIdentifier().getObjectName());
    } else if (operation instanceof LoadModuleOperation load) {
      functions.loadModule(load.getModuleName());
    } else if (operation instanceof UnloadModuleOperation unload) {
      functions.unloadModule(unload.getModuleName());
    } else if (operation instanceof CreateCatalogFunctionOperation create) {
      ObjectIdentifier name = create.getFunctionIdentifier();
      flink.define(
          new CreateCatalogFunctionOperation(
              name,
              offline(name.getObjectName(), create.getCatalogFunction()),
              create.isIgnoreIfExists(),
              create.isTemporary()));
    } else if (operation instanceof AlterCatalogFunctionOperation alter) {
      // Flink alters no function into one of another kind, which a stand-in is.
      ObjectIdentifier name = alter.getFunctionIdentifier();
      flink.define(new DropCatalogFunctionOperation(name, alter.isIfExists(), alter.isTemporary()));
      CatalogFunction function = offline(name.getObjectName(), alter.getCatalogFunction());
      flink.define(new CreateCatalogFunctionOperation(name, function, false, alter.isTemporary()));
    } else if (operation instanceof CreateTempSystemFunctionOperation create) {
      createSystemFunction(create);
    } else if (IN_MEMORY.stream().anyMatch(type -> type.isInstance(operation))) {
      flink.define((ExecutableOperation) operation);
    }
  }

  void createFromQuery(CreateTableOperation create, String statement) {
    createTable(create, statement, !functions.areInvolved());
  }

  void createMaterialized(CreateMaterializedTableOperation create, String statement) {
    ResolvedCatalogMaterializedTable table = create.getCatalogMaterializedTable();
    Map<String, String> options =
        TableNames.marked(table.getOptions(), statement, !functions.areInvolved());
    flink.define(
        new CreateMaterializedTableOperation(create.getTableIdentifier(), table.copy(options)));
    functions.defined(create.getTableIdentifier().getObjectName());
  }

  private void createTable(CreateTableOperation create, String statement, boolean typed) {
    Map<String, String> options = create.getCatalogTable().getOptions();
    flink.define(
        new CreateTableOperation(
            create.getTableIdentifier(),
            create.getCatalogTable().copy(TableNames.marked(options, statement, typed)),
            create.isIgnoreIfExists(),
            create.isTemporary()));
    functions.defined(create.getTableIdentifier().getObjectName());
  }

  /** Only the options of tables bear on how a statement is read, and only two on its lineage. */
  private void set(String key, String value) {
    List<String> missing = Variables.in(value);
    if (!missing.isEmpty() && (key.equals(DIALECT) || key.equals(STAR_EXPANSION))) {
      throw new PlanException(Variables.missing(missing));
    }
    if (key.equals(DIALECT) && !value.equalsIgnoreCase("default")) {
      throw new PlanException("only Flink's default SQL dialect is supported");
    }
    if (key.startsWith("table.") && missing.isEmpty() && !Credentials.isNamedBy(key)) {
      flink.config().set(key, value);
    }
  }

  private void createCatalog(CreateCatalogOperation create) {
    String name = create.getCatalogName();
    Map<String, String> options = run.options().resolve(create.getProperties());
    String database = options.getOrDefault("default-database", "default");
    if (!Variables.in(database).isEmpty()) {
      throw new PlanException(Variables.missing(Variables.in(database)));
    }
    // An outside catalog keeps its tables, so an earlier file may have declared them.
    boolean mayExist = create.isIgnoreIfExists() || outside.containsKey(name);
    if (mayExist && flink.catalogs().getCatalog(name).isPresent()) {
      return;
    }
    if ("generic_in_memory".equals(options.get("type"))) {
      flink.register(name, new GenericInMemoryCatalog(name, database));
    } else {
      OfflineCatalog catalog = new OfflineCatalog(name, database, options, run.shared());
      flink.register(name, catalog);
      outside.put(name, catalog);
    }
  }

  private void createSystemFunction(CreateTempSystemFunctionOperation create) {
    String name = create.getFunctionName();
    CatalogFunction function = offline(name, create.getCatalogFunction());
    flink.define(
        function instanceof InlineCatalogFunction standIn
            ? new CreateTempSystemFunctionOperation(
                name, create.isIgnoreIfExists(), standIn.getDefinition())
            : new CreateTempSystemFunctionOperation(
                name,
                function.getClassName(),
                create.isIgnoreIfExists(),
                function.getFunctionLanguage(),
                List.of(),
                Map.of()));
  }

  /**
   * Drops {@code USING JAR}, which Flink would fetch. As a Scala function it is loaded only when a
   * query calls it. A Python function has no class, and so starts no interpreter.
   */
  private CatalogFunction offline(String name, CatalogFunction function) {
    functionNames.add(name.toLowerCase(Locale.ROOT));
    return functions
        .standIn(name, function.getClassName())
        .<CatalogFunction>map(InlineCatalogFunction::new)
        .orElseGet(() -> new CatalogFunctionImpl(function.getClassName(), FunctionLanguage.SCALA));
  }
}
