package dev.treenode.samples.lineage;

/** A top-level column of a table. */
record Column(Table table, String name) {
  String qualifiedName() {
    return table.qualifiedName() + "." + name;
  }
}
