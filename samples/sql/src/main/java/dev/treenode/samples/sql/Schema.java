package dev.treenode.samples.sql;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The columns of some tables.
 *
 * @param tables all the columns of each table in order, with every name as a query would write it
 */
public record Schema(Map<String, List<String>> tables) {
  public Schema {
    tables = Map.copyOf(tables);
  }

  Optional<List<Name>> columns(List<Name> table) {
    return lookUp(tables, table).map(names -> names.stream().map(Name::new).toList());
  }

  static <V> Optional<V> lookUp(Map<String, V> tables, List<Name> table) {
    Name wanted = new Name(Name.join(".", table));
    return tables.entrySet().stream()
        .filter(each -> wanted.isSurely(new Name(each.getKey())))
        .findFirst()
        .map(Map.Entry::getValue);
  }
}
