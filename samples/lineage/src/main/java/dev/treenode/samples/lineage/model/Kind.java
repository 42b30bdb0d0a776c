package dev.treenode.samples.lineage.model;

import java.util.Locale;

/** How a source bears on a result. The names are OpenLineage's transformation subtypes. */
public enum Kind {
  IDENTITY,
  TRANSFORMATION,
  AGGREGATION,
  FILTER,
  JOIN,
  GROUP_BY,
  SORT,
  WINDOW;

  /** A direct source goes into the value. An indirect one picks, groups or orders rows. */
  public boolean isDirect() {
    return compareTo(AGGREGATION) <= 0;
  }

  /**
   * Returns the kind of a source that has gone through {@code earlier} and then through this. The
   * last indirect step decides, and without one the strongest direct step does.
   */
  public Kind after(Kind earlier) {
    return isDirect() && compareTo(earlier) < 0 ? earlier : this;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
