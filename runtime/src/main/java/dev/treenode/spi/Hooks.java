package dev.treenode.spi;

import dev.treenode.internal.Scope;

/**
 * What every generated scanner and rewriter can do from inside a hook. The state of a pass lives
 * with its thread, so one instance without fields of its own can be shared.
 */
public abstract class Hooks {
  /** For generated subclasses. */
  protected Hooks() {}

  /**
   * From an enter hook: leaves out the children of this node, or of its replacement. The exit hook
   * still runs.
   */
  protected final void skipChildren() {
    Scope.walkerOf(this).skipChildren();
  }

  /** From any hook: calls no further hook. The replacements made so far are kept. */
  protected final void stop() {
    Scope.walkerOf(this).stop();
  }
}
