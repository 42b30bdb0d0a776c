package dev.treenode.samples.lineage.model;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Optional;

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

  /** Lets the library's descent find the fields, one level at each step. */
  @TreeNodeClass
  record Nested(TypedColumn column, List<Nested> fields) implements TypedColumnNestedOps {}

  /** Returns the innermost fields in order, or this column if it has none. */
  public List<TypedColumn> leaves() {
    return new Nested(this, List.of())
        .transformDown(
            node ->
                new Nested(
                    node.column(),
                    node.column().fields().stream()
                        .map(each -> new Nested(each, List.of()))
                        .toList()))
        .preOrder()
        .filter(node -> node.fields().isEmpty())
        .map(Nested::column)
        .toList();
  }

  public Optional<TypedColumn> field(String name) {
    return fields().stream().filter(each -> each.column().equals(column.field(name))).findFirst();
  }

  public List<TypedColumn> fields() {
    return type.fields().stream()
        .map(field -> new TypedColumn(column.field(field.name()), field.type()))
        .toList();
  }
}
