package dev.treenode.samples.lineage.model;

/**
 * A topic, file or database table, named as in OpenLineage.
 *
 * @param isPattern whether the name is a regular expression for the datasets that a source reads
 */
public record Dataset(String namespace, String name, boolean isPattern) {
  public Dataset(String namespace, String name) {
    this(namespace, name, false);
  }

  /** Returns a dataset that has only its name in SQL, and so no namespace of its own. */
  public static Dataset inFlink(String name) {
    return new Dataset("", name);
  }

  /** Returns the namespace and the name as one address. */
  public String label() {
    if (namespace.isEmpty()) {
      return name;
    }
    return namespace + (!namespace.contains("://") ? ":" : name.startsWith("/") ? "" : "/") + name;
  }
}
