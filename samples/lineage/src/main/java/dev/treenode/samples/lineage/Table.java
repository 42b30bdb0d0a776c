package dev.treenode.samples.lineage;

import java.util.List;

/** A table's catalog, database and name. They stay apart, since each may contain a dot. */
record Table(List<String> path) {
  String qualifiedName() {
    return String.join(".", path);
  }
}
