package dev.treenode.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What every generated scanner and rewriter can do from inside a hook. The state of a pass lives
 * with its thread, so one instance without fields of its own can be shared.
 */
public abstract class Hooks {
  /** Kept so that only the first run takes a lock. Threads that race get the same object. */
  private volatile @Nullable SortHooks sortHooks;

  /** For generated subclasses. */
  protected Hooks() {}

  /**
   * From an enter hook: leaves out the children of this node, or of its replacement. The exit hook
   * still runs.
   */
  protected final void skipChildren() {
    running().skipChildren();
  }

  /** From any hook: calls no further hook. The replacements made so far are kept. */
  protected final void stop() {
    running().stop();
  }

  final SortHooks sortHooks(int sorts) {
    SortHooks known = sortHooks;
    if (known == null) {
      known = SortHooks.of(getClass(), sorts);
      sortHooks = known;
    }
    return known;
  }

  private Pass running() {
    HookRun run = Scope.runOf(this);
    if (run == null) {
      throw new IllegalStateException("skipChildren() and stop() work only inside a hook");
    }
    return run;
  }

  /**
   * For generated code: says that a sort's hook may do nothing, and so need not be called again.
   */
  protected final void notOverridden() {
    HookRun run = Scope.runOf(this);
    if (run != null) {
      run.noteGeneratedHook();
    }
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
