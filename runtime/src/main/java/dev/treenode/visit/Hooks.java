package dev.treenode.visit;

import dev.treenode.spi.Family;
import dev.treenode.spi.Root;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What every generated scanner and rewriter can do from inside a hook. The state of a pass lives
 * with its thread, so one instance without fields of its own can be shared.
 */
public abstract class Hooks {
  final boolean rewrites;

  /** For generated subclasses. */
  protected Hooks(boolean rewrites) {
    this.rewrites = rewrites;
  }

  /**
   * From an enter hook: leaves out the children of this node, or of its replacement. The exit hook
   * still runs.
   */
  protected final void skipChildren() {
    TypedHookPass.calling(this).skipFromHook();
  }

  /** From any hook: calls no further hook. The replacements made so far are kept. */
  protected final void stop() {
    TypedHookPass.calling(this).stopFromHook();
  }

  /**
   * For generated code: calls a hook for a node that its family does not list. That is the hook for
   * the sort with a number or, past the last sort, the node's own.
   */
  protected @Nullable Object callUnlisted(int sort, Object node, boolean entering) {
    throw Family.unknown(node);
  }

  /** For generated code: runs hooks over a tree, and returns the new tree. */
  protected static Object runHooks(Hooks hooks, VisitedFamily family, Object root) {
    return runHooksFrom(
        hooks, family, new Root(family.typeOf(Objects.requireNonNull(root, "root")), root));
  }

  /** For generated code: the same for a view, which may cross families. */
  protected static Object runHooksFrom(Hooks hooks, VisitedFamily family, Root root) {
    return TypedHookPass.run(hooks, family, root);
  }
}
