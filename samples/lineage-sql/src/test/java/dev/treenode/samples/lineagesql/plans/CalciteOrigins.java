package dev.treenode.samples.lineagesql.plans;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.rel.RelHomogeneousShuttle;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Snapshot;
import org.apache.calcite.rel.core.TableFunctionScan;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalValues;
import org.apache.calcite.rel.metadata.RelColumnOrigin;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rel.type.RelRecordType;
import org.apache.calcite.rex.RexNode;
import org.apache.flink.table.api.internal.TableEnvironmentImpl;
import org.apache.flink.table.catalog.ContextResolvedTable;
import org.apache.flink.table.operations.SinkModifyOperation;
import org.apache.flink.table.planner.delegation.PlannerBase;
import org.apache.flink.table.planner.plan.nodes.calcite.WatermarkAssigner;
import org.apache.flink.table.types.DataType;
import org.jspecify.annotations.Nullable;

/** A second opinion on the labels: Calcite's {@code getColumnOrigins} on the unoptimised query. */
final class CalciteOrigins {
  private CalciteOrigins() {}

  /** Returns a line for each sink column, in the form of the labels. */
  static List<String> of(Script script) {
    TableEnvironmentImpl environment = (TableEnvironmentImpl) script.environment();
    PlannerBase planner = (PlannerBase) environment.getPlanner();
    Map<String, Set<String>> sources = new LinkedHashMap<>();
    for (String sql : script.inserts()) {
      SinkModifyOperation insert = (SinkModifyOperation) planner.getParser().parse(sql).get(0);
      RelNode query =
          inPlainAlgebra(planner.createRelBuilder().queryOperation(insert.getChild()).build());
      ContextResolvedTable sink = insert.getContextResolvedTable();
      String table = String.join(".", sink.getIdentifier().toList());
      List<String> columns = DataType.getFieldNames(sink.getResolvedSchema().toSinkRowDataType());
      for (int i = 0; i < columns.size(); i++) {
        sources
            .computeIfAbsent(table + "." + columns.get(i), column -> new TreeSet<>())
            .addAll(names(query.getCluster().getMetadataQuery().getColumnOrigins(query, i)));
      }
    }
    return sources.entrySet().stream()
        .map(entry -> (entry.getKey() + " <- " + String.join(", ", entry.getValue())).strip())
        .toList();
  }

  /** Calcite gives up on all that is above a node it has no rule for, so those are replaced. */
  private static RelNode inPlainAlgebra(RelNode query) {
    return query.accept(
        new RelHomogeneousShuttle() {
          @Override
          public RelNode visit(RelNode node) {
            return standIn(super.visit(node));
          }
        });
  }

  private static RelNode standIn(RelNode node) {
    if (node instanceof WatermarkAssigner || node instanceof Snapshot) {
      return node.getInput(0);
    }
    if (node instanceof Correlate correlate) {
      return crossJoin(correlate.getLeft(), correlate.getRight());
    }
    if (node instanceof TableFunctionScan && node.getInputs().size() == 1) {
      // A window function: its input, then bounds of which Calcite knows nothing.
      RelNode input = node.getInput(0);
      List<RelDataTypeField> fields = node.getRowType().getFieldList();
      List<RelDataTypeField> bounds =
          fields.subList(input.getRowType().getFieldCount(), fields.size());
      return crossJoin(
          input, LogicalValues.createEmpty(node.getCluster(), new RelRecordType(bounds)));
    }
    return node;
  }

  private static RelNode crossJoin(RelNode left, RelNode right) {
    RexNode always = left.getCluster().getRexBuilder().makeLiteral(true);
    return LogicalJoin.create(left, right, List.of(), always, Set.of(), JoinRelType.INNER);
  }

  private static List<String> names(@Nullable Set<RelColumnOrigin> origins) {
    return origins == null
        ? List.of("(unknown)")
        : origins.stream().map(CalciteOrigins::name).toList();
  }

  private static String name(RelColumnOrigin origin) {
    RelOptTable table = origin.getOriginTable();
    String column = table.getRowType().getFieldNames().get(origin.getOriginColumnOrdinal());
    // After catalog, database and table, Flink appends what it has pushed into the source.
    return String.join(".", table.getQualifiedName().subList(0, 3)) + "." + column;
  }
}
