package dev.treenode.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
    Scope.passOf(this).skipChildren();
  }

  /** From any hook: calls no further hook. The replacements made so far are kept. */
  protected final void stop() {
    Scope.passOf(this).stop();
  }

  /** For generated code: calls the hook for a node that its family does not list. */
  protected @Nullable Object callUnlisted(Object node, boolean entering) {
    throw Family.unknown(node);
  }

  /** For generated code: runs hooks over a tree, and returns the new tree. */
  protected static Object runHooks(Hooks hooks, Family family, Object root) {
    return runHooksFrom(
        hooks, family, new Root(family.typeOf(Objects.requireNonNull(root, "root")), root));
  }

  /**
   * For generated code: runs hooks over a view, which may cross families, and returns the new tree.
   */
  protected static Object runHooksFrom(Hooks hooks, Family family, Root root) {
    return new HookRun(hooks, family, root.edges()).rewrite(root);
  }
}
