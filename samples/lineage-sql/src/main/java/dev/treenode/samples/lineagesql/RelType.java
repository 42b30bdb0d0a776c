package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Type;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.flink.table.planner.calcite.FlinkTypeFactory;

/** One of Calcite's types, as lineage sees it. */
record RelType(RelDataType type) implements Type {
  static boolean isEventTime(RelDataType type) {
    return FlinkTypeFactory.isRowtimeIndicatorType(type);
  }

  @Override
  public String sql() {
    return FlinkTypeFactory.toLogicalType(type).asSummaryString();
  }

  @Override
  public List<Field> fields() {
    RelDataType row = Objects.requireNonNullElse(type.getComponentType(), type);
    return row.isStruct()
        ? row.getFieldList().stream()
            .map(field -> new Field(field.getName(), new RelType(field.getType())))
            .toList()
        : List.of();
  }
}
