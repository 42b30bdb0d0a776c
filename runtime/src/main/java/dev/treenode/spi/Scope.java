package dev.treenode.spi;

import dev.treenode.Origin;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a running traversal tells its callbacks through the thread: the current origin, and the pass
 * to skip or stop. A traversal looks the thread up once, and then only writes fields.
 */
public final class Scope implements AutoCloseable {
  // It holds a JDK array, so that an idle pooled thread does not pin this class loader.
  private static final ThreadLocal<@Nullable Object[]> INNERMOST = new ThreadLocal<>();

  private final @Nullable Object[] cell;
  private final @Nullable Scope outer;
  private final @Nullable Pass pass;

  /** Whether this scope only holds an origin that was set outside any other, and has no end. */
  private boolean standing;

  /** An origin, a node whose origin is read on demand, or null for no origin. */
  @Nullable Object subject;

  Shape subjectShape = DataShape.ANY;

  private Scope(@Nullable Pass pass) {
    this.pass = pass;
    cell = cell();
    outer = (Scope) cell[0];
    cell[0] = this;
  }

  /** Opens a scope on this thread, with no origin. */
  public static Scope open(@Nullable Pass pass) {
    return new Scope(pass);
  }

  /** Makes an origin the current one. */
  public void moveTo(Origin origin) {
    subject = origin;
  }

  /** Makes a node's origin the current one. */
  public void moveTo(NodeType type, Object node) {
    if (type.metaIndex >= 0) {
      subject = node;
      subjectShape = type;
    } else if (subject != null) {
      // The test spares a family without origins a store, and its barrier, at each node.
      subject = null;
    }
  }

  /** Makes a node's origin the current one, and leaves finding its type until that is asked for. */
  public void moveTo(Family family, Object node) {
    subject = node;
    subjectShape = family.slot();
  }

  @Override
  public void close() {
    cell[0] = outer;
  }

  /** Returns this thread's origin. */
  public static Origin currentOrigin() {
    Scope scope = (Scope) cell()[0];
    if (scope == null || scope.subject == null) {
      return Origin.NONE;
    } else if (scope.subject instanceof Origin origin) {
      return origin;
    }
    NodeType type = scope.subjectShape.nodeTypeOf(scope.subject);
    return Objects.requireNonNull(type).meta(scope.subject).origin();
  }

  /** Sets this thread's origin. */
  public static void setOrigin(Origin origin) {
    Scope scope = (Scope) cell()[0];
    if (scope == null) {
      scope = open(null);
      scope.standing = true;
    }
    scope.subject = origin;
    if (scope.pass != null) {
      // The pass must now end this origin when it calls its next callback.
      scope.pass.trackOrigins(scope);
    }
    if (scope.standing && origin.equals(Origin.NONE)) {
      scope.close();
    }
  }

  /** Returns the pass that is calling these hooks on this thread, or null. */
  static @Nullable HookRun runOf(Hooks hooks) {
    for (Scope scope = (Scope) cell()[0]; scope != null; scope = scope.outer) {
      if (scope.pass instanceof HookRun run && run.hooks == hooks) {
        return run;
      }
    }
    return null;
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
