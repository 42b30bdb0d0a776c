package dev.treenode.samples.lineage.model;

import java.util.List;
import java.util.stream.Collectors;

/** A table's catalog, database and name. They stay apart, since each may contain a dot. */
public record Table(List<String> path) {
  public String qualifiedName() {
    return String.join(".", path);
  }

  /** Joins a path into one string, and quotes a part that would blur it. */
  public static String dotted(List<String> path) {
    return path.stream()
        .map(part -> part.matches("(?s).*[.`].*") ? "`" + part.replace("`", "``") + "`" : part)
        .collect(Collectors.joining("."));
  }

  public String name() {
    return path.get(path.size() - 1);
  }
}
