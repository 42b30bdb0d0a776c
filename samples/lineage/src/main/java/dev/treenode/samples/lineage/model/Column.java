package dev.treenode.samples.lineage.model;

import static dev.treenode.samples.lineage.model.Lists.concat;

import java.util.List;

/** A column of a table or, if {@code path} goes on after the column's name, a field inside it. */
public record Column(Table table, List<String> path) {
  public Column(Table table, String name) {
    this(table, List.of(name));
  }

  public Column field(String name) {
    return new Column(table, concat(path, List.of(name)));
  }

  public Column topLevel() {
    return new Column(table, path.get(0));
  }

  public String name() {
    return String.join(".", path);
  }

  public String qualifiedName() {
    return table.qualifiedName() + "." + name();
  }
}
