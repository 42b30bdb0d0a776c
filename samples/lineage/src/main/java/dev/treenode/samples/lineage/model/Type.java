package dev.treenode.samples.lineage.model;

import java.util.List;

/** As much of a SQL type as lineage needs. Readers work each part out when it is asked for. */
public interface Type {
  record Field(String name, Type type) {}

  /** Returns the type as Flink writes it. Parts that are left out are written {@code ...}. */
  String sql();

  /** Returns the fields of a row, or of the rows in an array or multiset. Others have none. */
  List<Field> fields();

  /** Returns the type as users write it, without nullability and time attributes. */
  default String plain() {
    return sql()
        .replaceAll(" NOT NULL| \\*\\w+TIME\\*", "")
        .replace("VARCHAR(2147483647)", "STRING")
        .replaceAll("TIMESTAMP(\\(\\d\\)) WITH LOCAL TIME ZONE", "TIMESTAMP_LTZ$1");
  }

  default List<String> fieldNames() {
    return fields().stream().map(Field::name).toList();
  }
}
