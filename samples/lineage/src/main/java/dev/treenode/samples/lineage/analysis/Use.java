package dev.treenode.samples.lineage.analysis;

import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Kind;

/** One source of a result, and how it bears on it. */
public record Use(Column column, Kind kind) {
  Use through(Kind step) {
    return new Use(column, step.after(kind));
  }
}
