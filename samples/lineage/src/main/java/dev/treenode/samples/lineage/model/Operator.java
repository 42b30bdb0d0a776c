package dev.treenode.samples.lineage.model;

import java.util.List;

/** What every node of a Flink plan has. {@code columns} are the names in its output type. */
public record Operator(int id, String type, String description, List<String> columns) {
  public static String label(int id, String type) {
    return "node " + id + " (" + type + ")";
  }

  public int width() {
    return columns.size();
  }

  /** Returns an operator for a step that Flink has folded into this one. */
  public Operator part(String name, List<String> partColumns) {
    return new Operator(id, type, name + "(fields=" + partColumns + ")", partColumns);
  }

  public PlanException error(String problem) {
    return new PlanException(label(id, type) + ": " + problem);
  }

  /** Returns the column at a position that the plan gives. */
  public <T> T columnAt(int index, List<T> row) {
    if (index < 0 || index >= row.size()) {
      throw error("column index " + index + " is out of range for a row of width " + row.size());
    }
    return row.get(index);
  }

  public void requireWidth(String what, long actual, int expected) {
    if (actual != expected) {
      throw error(what + " has width " + actual + ", expected " + expected);
    }
  }
}
