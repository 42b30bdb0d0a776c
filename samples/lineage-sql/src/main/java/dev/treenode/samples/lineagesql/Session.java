package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineagesql.functions.MissingFunctions;
import dev.treenode.samples.lineagesql.script.PreparedStatement;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.flink.sql.parser.ddl.SqlCompilePlan;
import org.apache.flink.sql.parser.dml.SqlCompileAndExecutePlan;
import org.apache.flink.sql.parser.dml.SqlExecute;
import org.apache.flink.table.catalog.ContextResolvedTable;
import org.apache.flink.table.catalog.ObjectIdentifier;
import org.apache.flink.table.catalog.ResolvedCatalogMaterializedTable;
import org.apache.flink.table.operations.CreateTableASOperation;
import org.apache.flink.table.operations.Operation;
import org.apache.flink.table.operations.QueryOperation;
import org.apache.flink.table.operations.ReplaceTableAsOperation;
import org.apache.flink.table.operations.SinkModifyOperation;
import org.apache.flink.table.operations.command.ExecutePlanOperation;
import org.apache.flink.table.operations.materializedtable.AlterMaterializedTableChangeOperation;
import org.apache.flink.table.operations.materializedtable.CreateMaterializedTableOperation;
import org.apache.flink.table.planner.parse.ExtendedParser;

/** One job's catalogs and settings, in which its statements are carried out in turn. */
final class Session {
  // Only the real catalog knows its procedures, its partitions and all of its tables.
  private static final Set<String> ONLY_PARSED =
      Set.of("CALL", "ANALYZE", "TRUNCATE", "SHOW", "DESC", "DESCRIBE");

  /**
   * What a statement writes. It is read only when asked for, since a definition may be made twice.
   */
  interface Write {
    Sink read(SinkReader reader);
  }

  private final OfflineFlink flink;
  private final Definitions definitions;

  Session(RunState run, MissingFunctions functions) {
    this.flink = new OfflineFlink(run.jars(), functions);
    this.definitions = new Definitions(flink, run, functions);
  }

  OfflineFlink flink() {
    return flink;
  }

  Definitions definitions() {
    return definitions;
  }

  Optional<Write> execute(PreparedStatement statement) {
    if (statement.hasOpenText()) {
      flink.keepAllBranches();
    }
    String id = statement.source().id();
    // Commands of the SQL client, such as SET without quotes, have a parser of their own.
    Optional<Operation> command = ExtendedParser.INSTANCE.parse(statement.sql());
    if (command.isPresent()) {
      return apply(command.get(), id);
    }
    SqlNode node = unwrapped(flink.parse(statement.sql()));
    boolean skipped =
        ONLY_PARSED.stream().anyMatch(statement.words().get(0)::is) || definitions.isOutside(node);
    return skipped ? Optional.empty() : apply(flink.validate(node), id);
  }

  private static SqlNode unwrapped(SqlNode node) {
    boolean wraps =
        node instanceof SqlExecute
            || node instanceof SqlCompilePlan
            || node instanceof SqlCompileAndExecutePlan;
    return wraps ? ((SqlCall) node).getOperandList().get(0) : node;
  }

  private Optional<Write> apply(Operation operation, String id) {
    if (operation instanceof SinkModifyOperation write) {
      return Optional.of(reader -> reader.read(write));
    }
    if (operation instanceof CreateTableASOperation create) {
      definitions.createFromQuery(create.getCreateTableOperation(), id);
      return apply(create.toSinkModifyOperation(flink.catalogs()), id);
    }
    if (operation instanceof ReplaceTableAsOperation replace) {
      // The old table may be in a catalog that is not contacted, so it need not be known.
      flink.catalogs().dropTable(replace.getCreateTableOperation().getTableIdentifier(), true);
      definitions.createFromQuery(replace.getCreateTableOperation(), id);
      return apply(replace.toSinkModifyOperation(flink.catalogs()), id);
    }
    if (operation instanceof CreateMaterializedTableOperation create) {
      definitions.createMaterialized(create, id);
      return refresh(create.getTableIdentifier());
    }
    if (operation instanceof AlterMaterializedTableChangeOperation alter) {
      flink.define(alter.copyAsTableChangeOperation());
      return refresh(alter.getTableIdentifier());
    }
    if (operation instanceof ExecutePlanOperation) {
      throw new PlanException(
          "EXECUTE PLAN has its query in another file; give that to lineage.jar");
    }
    definitions.apply(operation, id);
    return Optional.empty();
  }

  /** A materialized table is kept up to date by an insert of its query. */
  private Optional<Write> refresh(ObjectIdentifier name) {
    ContextResolvedTable table = flink.catalogs().getTableOrError(name);
    ResolvedCatalogMaterializedTable materialized = table.getResolvedTable();
    QueryOperation query =
        (QueryOperation) flink.validate(flink.parse(materialized.getExpandedQuery()));
    return Optional.of(reader -> reader.byName(table, query));
  }
}
