package dev.treenode.internal;

import dev.treenode.Origin;
import dev.treenode.TreeNode;
import dev.treenode.spi.HookWalker;
import org.jspecify.annotations.Nullable;

/**
 * What a running traversal tells its callbacks through the thread: the current origin, and the
 * walker to skip or stop. A traversal looks the thread up once, and then only writes a field.
 */
public final class Scope implements AutoCloseable {
  // A JDK array, so that an idle pooled thread does not pin this class loader.
  private static final ThreadLocal<@Nullable Object[]> INNERMOST = new ThreadLocal<>();

  private final @Nullable Object[] cell;
  private final @Nullable Scope outer;
  private final @Nullable HookWalker walker;

  /** An origin, a node whose origin is read on demand, or null for the outer scope's origin. */
  private @Nullable Object subject;

  private Scope(@Nullable Object[] cell, @Nullable HookWalker walker) {
    this.cell = cell;
    this.outer = (Scope) cell[0];
    this.walker = walker;
    cell[0] = this;
  }

  /** Opens a scope on this thread; {@code walker} is that of a scanner or rewriter. */
  public static Scope open(@Nullable HookWalker walker) {
    return new Scope(cell(), walker);
  }

  /** Makes an {@link Origin}, or that of a node, the current one. */
  public void originOf(Object originOrNode) {
    subject = originOrNode;
  }

  @Override
  public void close() {
    cell[0] = outer;
  }

  public static Origin currentOrigin() {
    for (Scope scope = (Scope) cell()[0]; scope != null; scope = scope.outer) {
      if (scope.subject != null) {
        return scope.subject instanceof Origin origin
            ? origin
            : Products.meta((TreeNode<?>) scope.subject).origin();
      }
    }
    return Origin.NONE;
  }

  public static void setOrigin(Origin origin) {
    Scope innermost = (Scope) cell()[0];
    (innermost == null ? open(null) : innermost).subject = origin;
  }

  /** Returns the walker that is calling these hooks on this thread. */
  public static HookWalker walkerOf(Object hooks) {
    for (Scope scope = (Scope) cell()[0]; scope != null; scope = scope.outer) {
      if (scope.walker != null && scope.walker.calls(hooks)) {
        return scope.walker;
      }
    }
    throw new IllegalStateException("skipChildren() and stop() work only inside a hook");
  }

  private static @Nullable Object[] cell() {
    @Nullable Object[] cell = INNERMOST.get();
    if (cell == null) {
      cell = new Object[1];
      INNERMOST.set(cell);
    }
    return cell;
  }
}
