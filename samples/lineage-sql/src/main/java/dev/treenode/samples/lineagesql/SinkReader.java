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
import org.apache.flink.table.catalog.ObjectIdentifier;
import org.apache.flink.table.catalog.ResolvedSchema;
import org.apache.flink.table.operations.QueryOperation;
import org.apache.flink.table.operations.SinkModifyOperation;
import org.apache.flink.table.planner.calcite.FlinkTypeFactory;
import org.apache.flink.table.planner.connectors.DynamicSinkUtils;
import org.apache.flink.table.planner.operations.PlannerQueryOperation;
import org.apache.flink.table.types.logical.RowType;

/** Reads a statement that writes: which of its query's columns goes to which of the table's. */
final class SinkReader {
  private final OfflineFlink flink;
  private final RelReader queries = new RelReader();

  SinkReader(OfflineFlink flink) {
    this.flink = flink;
  }

  Sink read(SinkModifyOperation write) {
    ObjectIdentifier name = write.getContextResolvedTable().getIdentifier();
    ResolvedSchema schema = write.getContextResolvedTable().getResolvedSchema();
    if (write.getContextResolvedTable().getTable() instanceof CatalogView) {
      throw new PlanException(name.asSummaryString() + " is a view, which cannot be written to");
    }
    RelNode query = tree(write.getChild());
    if (query instanceof TableModify modify) {
      // The input of an UPDATE ends with the new values. A DELETE has none.
      List<String> updated = Objects.requireNonNullElse(modify.getUpdateColumnList(), List.of());
      int width = modify.getInput().getRowType().getFieldCount();
      return partial(name, schema, updated, modify.getInput(), width - updated.size());
    }
    RelNode checked =
        DynamicSinkUtils.validateSchemaAndApplyImplicitCast(
            query,
            schema,
            name.asSummaryString(),
            flink.catalogs().getDataTypeFactory(),
            types(query));
    List<TypedColumn> columns = columns(name, schema, query);
    return sink(name, columns, columns, queries.read(checked));
  }

  /** The columns of a materialized table have the names of its query's, in any order. */
  Sink byName(ObjectIdentifier name, ResolvedSchema schema, QueryOperation query) {
    return partial(name, schema, query.getResolvedSchema().getColumnNames(), tree(query), 0);
  }

  /** Writes the named columns alone, from the query's columns that start at {@code first}. */
  private Sink partial(
      ObjectIdentifier name, ResolvedSchema schema, List<String> names, RelNode query, int first) {
    Map<String, TypedColumn> columns = new LinkedHashMap<>();
    columns(name, schema, query).forEach(column -> columns.put(column.column().name(), column));
    List<TypedColumn> written = new ArrayList<>();
    for (String column : names) {
      written.add(
          Optional.ofNullable(columns.get(column))
              .orElseThrow(
                  () -> new PlanException("the column " + column + " cannot be written to")));
    }
    Plan rows = queries.read(query);
    List<Expr> values = Exprs.inputRefs(first, first + names.size());
    Plan input =
        new Project(queries.operator("Written", names.toString(), names), values, List.of(), rows);
    return sink(name, columns.values().stream().filter(written::contains).toList(), written, input);
  }

  private Sink sink(
      ObjectIdentifier name, List<TypedColumn> declared, List<TypedColumn> written, Plan input) {
    Table table = new Table(name.toList());
    Operator operator =
        queries.operator(
            "Sink", "table=[" + table.qualifiedName() + "]", input.operator().columns());
    return new Sink(operator, table, TypedColumn.untyped(declared), written, input);
  }

  private static List<TypedColumn> columns(
      ObjectIdentifier name, ResolvedSchema schema, RelNode query) {
    RowType row = (RowType) schema.toSinkRowDataType().getLogicalType();
    return TypedColumn.allOf(
        new Table(name.toList()), new RelType(types(query).buildRelNodeRowType(row)));
  }

  private static RelNode tree(QueryOperation query) {
    return ((PlannerQueryOperation) query).getCalciteTree();
  }

  private static FlinkTypeFactory types(RelNode query) {
    return (FlinkTypeFactory) query.getCluster().getTypeFactory();
  }
}
