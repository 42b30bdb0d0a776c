package dev.treenode.samples.lineage;

/** The input is no plan, or one whose lineage cannot be known. The message names the cause. */
final class PlanException extends RuntimeException {
  private static final long serialVersionUID = 1;

  PlanException(String message) {
    super(message);
  }

  PlanException(String message, Throwable cause) {
    super(message, cause);
  }
}
