package dev.treenode.samples.language;

import java.util.Locale;

/** A type as the source names it, and as the checker infers it. */
public enum Type implements Node {
  INT,
  REAL,
  BOOL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
