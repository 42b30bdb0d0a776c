package dev.treenode.samples.lineage.model;

import java.util.List;
import java.util.stream.Stream;

/** List operations that the JDK lacks. */
public final class Lists {
  private Lists() {}

  public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
    return Stream.<T>concat(first.stream(), second.stream()).toList();
  }
}
