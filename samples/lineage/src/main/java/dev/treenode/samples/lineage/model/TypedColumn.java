package dev.treenode.samples.lineage.model;

import java.util.List;

/** A column with its type, which names the fields inside it. */
public record TypedColumn(Column column, Type type) {
  public static List<TypedColumn> allOf(Table table, Type row) {
    return row.fields().stream()
        .map(field -> new TypedColumn(new Column(table, field.name()), field.type()))
        .toList();
  }

  public static List<Column> untyped(List<TypedColumn> columns) {
    return columns.stream().map(TypedColumn::column).toList();
  }

  public List<TypedColumn> fields() {
    return type.fields().stream()
        .map(field -> new TypedColumn(column.field(field.name()), field.type()))
        .toList();
  }
}
