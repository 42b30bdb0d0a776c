package dev.treenode.processor.diagnostics;

/** Why a type cannot be rebuilt; the message takes the type and then the detail. */
public final class Obstacle extends Exception {
  private static final long serialVersionUID = 1;

  public final Message message;
  public final String detail;

  public Obstacle(Message message, String detail) {
    super(null, null, false, false);
    this.message = message;
    this.detail = detail;
  }
}
