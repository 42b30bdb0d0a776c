package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.PlanException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.flink.FlinkVersion;
import org.apache.flink.sql.parser.ddl.SqlCompilePlan;
import org.apache.flink.sql.parser.ddl.table.SqlAnalyzeTable;
import org.apache.flink.sql.parser.dml.SqlCompileAndExecutePlan;
import org.apache.flink.sql.parser.dml.SqlExecute;
import org.apache.flink.sql.parser.dml.SqlStatementSet;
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

/** Takes a script's statements in turn: keeps its definitions, and reads what writes to a table. */
final class ScriptReader {
  private final OfflineFlink flink;
  private final Definitions definitions;
  private final SinkReader writes;
  private final List<Sink> sinks = new ArrayList<>();

  ScriptReader(ClassLoader functions) {
    this.flink = new OfflineFlink(functions);
    this.definitions = new Definitions(flink);
    this.writes = new SinkReader(flink);
  }

  void read(Statement statement) {
    int line = 1;
    try {
      // Commands of the SQL client, such as SET without quotes, have a parser of their own.
      Optional<Operation> command = ExtendedParser.INSTANCE.parse(statement.sql());
      command.ifPresent(this::apply);
      for (SqlNode part :
          command.isPresent() ? List.<SqlNode>of() : parts(flink.parse(statement.sql()))) {
        line = part.getParserPosition().getLineNum();
        apply(flink.validate(part));
      }
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      // Calcite reports some faults by an assertion, and a user's jar may lack a class it needs.
      throw Failures.explain(statement, line, e, definitions.externalCatalogs());
    }
  }

  Job job() {
    if (sinks.isEmpty()) {
      throw new PlanException(
          "the script writes to no table; it needs an INSERT or a CREATE TABLE AS");
    }
    return new Job(FlinkVersion.current().toString(), sinks);
  }

  /** Unwraps the inserts of a statement set, so that a fault in one is given that one's line. */
  private static List<SqlNode> parts(SqlNode node) {
    if (node instanceof SqlExecute
        || node instanceof SqlCompilePlan
        || node instanceof SqlCompileAndExecutePlan) {
      return parts(((SqlCall) node).getOperandList().get(0));
    }
    if (node instanceof SqlStatementSet set) {
      return List.copyOf(set.getInserts());
    }
    // Only the real catalog knows its procedures and partitions.
    boolean needsCatalog =
        node.getKind() == SqlKind.PROCEDURE_CALL || node instanceof SqlAnalyzeTable;
    return needsCatalog ? List.of() : List.of(node);
  }

  private void apply(Operation operation) {
    if (operation instanceof SinkModifyOperation write) {
      sinks.add(writes.read(write));
    } else if (operation instanceof CreateTableASOperation create) {
      definitions.apply(create.getCreateTableOperation());
      apply(create.toSinkModifyOperation(flink.catalogs()));
    } else if (operation instanceof ReplaceTableAsOperation replace) {
      // The old table may be in a catalog that is not contacted, so it need not be known.
      flink.catalogs().dropTable(replace.getCreateTableOperation().getTableIdentifier(), true);
      definitions.apply(replace.getCreateTableOperation());
      apply(replace.toSinkModifyOperation(flink.catalogs()));
    } else if (operation instanceof CreateMaterializedTableOperation create) {
      flink.define(create);
      refresh(create.getTableIdentifier());
    } else if (operation instanceof AlterMaterializedTableChangeOperation alter) {
      flink.define(alter.copyAsTableChangeOperation());
      refresh(alter.getTableIdentifier());
    } else if (operation instanceof ExecutePlanOperation) {
      throw new PlanException(
          "EXECUTE PLAN has its query in another file; give that to lineage.jar");
    } else {
      definitions.apply(operation);
    }
  }

  /** A materialized table is kept up to date by an insert of its query. */
  private void refresh(ObjectIdentifier name) {
    ResolvedCatalogMaterializedTable table =
        flink.catalogs().getTableOrError(name).getResolvedTable();
    QueryOperation query = (QueryOperation) flink.validate(flink.parse(table.getExpandedQuery()));
    sinks.add(writes.byName(name, table.getResolvedSchema(), query));
  }
}
