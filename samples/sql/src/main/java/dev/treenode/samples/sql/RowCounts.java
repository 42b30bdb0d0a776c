package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Plan.Scan;
import java.util.Map;
import java.util.Optional;

/**
 * How large some tables are.
 *
 * @param tables the number of rows in each, with every name as a query would write it
 */
public record RowCounts(Map<String, Long> tables) {
  public RowCounts {
    tables = Map.copyOf(tables);
  }

  Optional<Long> of(Scan scan) {
    return Schema.lookUp(tables, scan.table());
  }
}
