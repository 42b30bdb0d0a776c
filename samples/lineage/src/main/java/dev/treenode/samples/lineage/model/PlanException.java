package dev.treenode.samples.lineage.model;

/** The input is faulty, or its lineage cannot be known. The message names the cause. */
public final class PlanException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public PlanException(String message) {
    super(message);
  }

  public PlanException(String message, Throwable cause) {
    super(message, cause);
  }
}
