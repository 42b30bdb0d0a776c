package dev.treenode.samples.lineage.warehouse;

import java.util.List;

/**
 * Where a column comes from in the end, or all that it feeds.
 *
 * @param found the columns that answer the question, sorted by name
 * @param steps the flows on the way, nearest first
 */
public record Answer(
    Direction direction, DatasetColumn column, List<DatasetColumn> found, List<Flow> steps) {
  /** Which way a question follows a column. */
  public enum Direction {
    UPSTREAM,
    DOWNSTREAM
  }
}
