package dev.treenode.samples.lineage.model;

import java.util.List;

/** A table's catalog, database and name. They stay apart, since each may contain a dot. */
public record Table(List<String> path) {
  public String qualifiedName() {
    return String.join(".", path);
  }

  public String name() {
    return path.get(path.size() - 1);
  }
}
