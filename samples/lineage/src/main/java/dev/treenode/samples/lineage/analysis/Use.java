package dev.treenode.samples.lineage.analysis;

import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Kind;

/** One source of a result, and how it bears on it. */
public record Use(Column column, Role role) {
  /**
   * What the steps from a source to a result come to.
   *
   * @param tested whether a direct source only picks a branch, as a condition of {@code CASE} does
   */
  public record Role(Kind kind, boolean tested) {
    static final Role COPY = new Role(Kind.IDENTITY, false);

    Role after(Role earlier) {
      Kind both = kind.after(earlier.kind);
      return new Role(both, both.isDirect() && (tested || earlier.tested));
    }
  }

  public Use(Column column, Kind kind) {
    this(column, new Role(kind, false));
  }

  public Kind kind() {
    return role.kind();
  }

  Use through(Role step) {
    return new Use(column, step.after(role));
  }
}
