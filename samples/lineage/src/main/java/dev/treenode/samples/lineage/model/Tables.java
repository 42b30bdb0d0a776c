package dev.treenode.samples.lineage.model;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.model.Storage.Address;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The tables that one job reads and writes. One name can stand for several in turn, after a {@code
 * DROP}, an {@code ALTER} or a hint. The later ones are then called {@code name#2} and so on.
 */
public final class Tables {
  private record Identity(List<String> path, String definition, Address address) {}

  private final Map<Identity, Table> known = new HashMap<>();
  private final Map<Table, Storage> storage = new LinkedHashMap<>();

  public Table add(List<String> path, Storage behind) {
    Table table =
        known.computeIfAbsent(
            new Identity(path, behind.definition(), behind.address()), added -> unused(path));
    storage.put(table, behind);
    return table;
  }

  /** Returns each table as it was when it was last used. */
  public Map<Table, Storage> storage() {
    return Collections.unmodifiableMap(storage);
  }

  private Table unused(List<String> path) {
    Table first = new Table(path);
    Table table = first;
    for (int number = 2; storage.containsKey(table); number++) {
      table =
          new Table(concat(path.subList(0, path.size() - 1), List.of(first.name() + "#" + number)));
    }
    return table;
  }
}
