package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Project;
import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.samples.lineage.model.TypedColumn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.TableModify;
import org.apache.flink.table.catalog.CatalogView;
import org.apache.flink.table.catalog.ContextResolvedTable;
import org.apache.flink.table.catalog.ResolvedSchema;
import org.apache.flink.table.operations.QueryOperation;
import org.apache.flink.table.operations.SinkModifyOperation;
import org.apache.flink.table.planner.calcite.FlinkTypeFactory;
import org.apache.flink.table.planner.connectors.DynamicSinkUtils;
import org.apache.flink.table.planner.operations.PlannerQueryOperation;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.RowType;
import org.apache.flink.table.types.logical.utils.LogicalTypeCasts;
import org.apache.flink.table.types.utils.TypeConversions;

/** Reads a statement that writes: which of its query's columns goes to which of the table's. */
final class SinkReader {
  private final OfflineFlink flink;
  private final TableNames tables;
  private final RelReader queries;
  private final boolean lacksTypes;

  /** {@code lacksTypes} says that a function of the query is missing, and with it its type. */
  SinkReader(OfflineFlink flink, TableNames tables, RelReader queries, boolean lacksTypes) {
    this.flink = flink;
    this.tables = tables;
    this.queries = queries;
    this.lacksTypes = lacksTypes;
  }

  Sink read(SinkModifyOperation write) {
    ContextResolvedTable target = write.getContextResolvedTable();
    String name = target.getIdentifier().asSummaryString();
    if (target.getTable() instanceof CatalogView) {
      throw new PlanException(name + " is a view, which cannot be written to");
    }
    RelNode query = tree(write.getChild());
    ResolvedSchema schema = target.getResolvedSchema();
    if (query instanceof TableModify modify) {
      // The input of an UPDATE ends with the new values. A DELETE has none.
      List<String> updated = Objects.requireNonNullElse(modify.getUpdateColumnList(), List.of());
      int width = modify.getInput().getRowType().getFieldCount();
      return partial(target, updated, modify.getInput(), width - updated.size());
    }
    Plan rows =
        queries.read(
            DynamicSinkUtils.validateSchemaAndApplyImplicitCast(
                query,
                lacksTypes ? fitted(schema, query) : schema,
                name,
                flink.catalogs().getDataTypeFactory(),
                types(query)));
    Table table = tables.of(target, write.getDynamicOptions(), types(query));
    List<TypedColumn> columns = columns(table, schema, query);
    return sink(table, columns, columns, rows);
  }

  /** Returns the schema with the query's own type wherever Flink could not cast that. */
  private static ResolvedSchema fitted(ResolvedSchema schema, RelNode query) {
    DataType row = schema.toSinkRowDataType();
    List<DataType> wanted = new ArrayList<>(DataType.getFieldDataTypes(row));
    List<LogicalType> given = FlinkTypeFactory.toLogicalRowType(query.getRowType()).getChildren();
    for (int i = 0; i < Math.min(wanted.size(), given.size()); i++) {
      if (!LogicalTypeCasts.supportsImplicitCast(
          given.get(i), wanted.get(i).getLogicalType().copy(true))) {
        wanted.set(i, TypeConversions.fromLogicalToDataType(given.get(i)));
      }
    }
    return ResolvedSchema.physical(DataType.getFieldNames(row), wanted);
  }

  /** The columns of a materialized table have the names of its query's, in any order. */
  Sink byName(ContextResolvedTable target, QueryOperation query) {
    return partial(target, query.getResolvedSchema().getColumnNames(), tree(query), 0);
  }

  /** Writes the named columns alone, from the query's columns that start at {@code first}. */
  private Sink partial(ContextResolvedTable target, List<String> names, RelNode query, int first) {
    Plan rows = queries.read(query);
    Table table = tables.of(target, Map.of(), types(query));
    Map<String, TypedColumn> columns = new LinkedHashMap<>();
    columns(table, target.getResolvedSchema(), query)
        .forEach(column -> columns.put(column.column().name(), column));
    List<TypedColumn> written = new ArrayList<>();
    for (String column : names) {
      written.add(
          Optional.ofNullable(columns.get(column))
              .orElseThrow(
                  () -> new PlanException("the column " + column + " cannot be written to")));
    }
    List<Expr> values = Exprs.inputRefs(first, first + names.size());
    Plan input =
        new Project(queries.operator("Written", names.toString(), names), values, List.of(), rows);
    return sink(
        table, columns.values().stream().filter(written::contains).toList(), written, input);
  }

  private Sink sink(
      Table table, List<TypedColumn> declared, List<TypedColumn> written, Plan input) {
    Operator operator =
        queries.operator(
            "Sink", "table=[" + table.qualifiedName() + "]", input.operator().columns());
    return new Sink(operator, table, TypedColumn.untyped(declared), written, input);
  }

  private static List<TypedColumn> columns(Table table, ResolvedSchema schema, RelNode query) {
    RowType row = (RowType) schema.toSinkRowDataType().getLogicalType();
    return TypedColumn.allOf(table, new RelType(types(query).buildRelNodeRowType(row)));
  }

  private static RelNode tree(QueryOperation query) {
    return ((PlannerQueryOperation) query).getCalciteTree();
  }

  private static FlinkTypeFactory types(RelNode query) {
    return (FlinkTypeFactory) query.getCluster().getTypeFactory();
  }
}
