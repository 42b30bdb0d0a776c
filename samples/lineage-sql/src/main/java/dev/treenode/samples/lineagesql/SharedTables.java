package dev.treenode.samples.lineagesql;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.flink.table.catalog.CatalogBaseTable;
import org.apache.flink.table.catalog.ObjectPath;

/** The tables that jobs have left in catalogs outside Flink, where other jobs find them. */
final class SharedTables {
  /** {@code catalog} is the same for all jobs that reach one catalog, under whatever name. */
  record Key(Object catalog, ObjectPath path) {}

  private final Map<Key, CatalogBaseTable> tables = new HashMap<>();
  private Set<Key> missed = new HashSet<>();

  void add(Key key, CatalogBaseTable table) {
    tables.putIfAbsent(key, table);
  }

  Optional<CatalogBaseTable> find(Key key) {
    if (!tables.containsKey(key)) {
      missed.add(key);
    }
    return Optional.ofNullable(tables.get(key));
  }

  /** Returns what has been looked for in vain since the last call. */
  Set<Key> takeMissed() {
    Set<Key> taken = missed;
    missed = new HashSet<>();
    return taken;
  }

  boolean hasAny(Set<Key> keys) {
    return keys.stream().anyMatch(tables::containsKey);
  }
}
