package dev.treenode.spi;

import dev.treenode.Origin;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a running traversal tells the user's code through the thread: the current origin, and which
 * traversal it is. A traversal looks the thread up once, and then only writes fields.
 */
public final class OriginScope implements AutoCloseable {
  /** A traversal that the user's code can find and steer through the thread. */
  public interface Owner {
    /** Runs when the user sets an origin, which has to end before the next of their functions. */
    void originWasSet();
  }

  // It holds a JDK array, so that an idle pooled thread does not pin this class loader.
  private static final ThreadLocal<@Nullable Object[]> INNERMOST = new ThreadLocal<>();

  /** The owner of a scope that holds an origin which was set outside any other, and has no end. */
  private static final Owner STANDING = () -> {};

  private final @Nullable Object[] cell;
  private final @Nullable OriginScope outer;
  private final @Nullable Owner owner;

  /** An origin, a node whose origin is read on demand, or null for no origin. */
  private @Nullable Object subject;

  private @Nullable Shape subjectShape;

  private OriginScope(@Nullable Owner owner) {
    this.owner = owner;
    cell = cell();
    outer = (OriginScope) cell[0];
    cell[0] = this;
  }

  /** Opens a scope on this thread, with no origin. */
  public static OriginScope open() {
    return new OriginScope(null);
  }

  /** Opens a scope that {@link #innermostOwner} can find. */
  public static OriginScope open(Owner owner) {
    return new OriginScope(owner);
  }

  /** Makes an origin the current one. */
  public void moveTo(Origin origin) {
    subject = origin;
  }

  /** Goes back to the origin that was current when this was opened. */
  public void moveToOuter() {
    subject = outer == null ? null : outer.subject;
    subjectShape = outer == null ? null : outer.subjectShape;
  }

  /** Leaves no origin current. */
  public void clear() {
    subject = null;
  }

  /** Makes a node's origin the current one. */
  public void moveTo(NodeType type, Object node) {
    Object wanted = type.metaIndex < 0 ? null : node;
    // The test spares a family without origins a store, and its barrier, at each node.
    if (subject != wanted) {
      subject = wanted;
      subjectShape = type;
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
  @SuppressWarnings("NullAway") // A subject that is a node comes with a shape that has its type.
  public static Origin currentOrigin() {
    OriginScope scope = (OriginScope) cell()[0];
    if (scope == null || scope.subject == null) {
      return Origin.NONE;
    }
    return scope.subject instanceof Origin origin
        ? origin
        : scope.subjectShape.nodeTypeOf(scope.subject).meta(scope.subject).origin();
  }

  /** Sets this thread's origin. */
  public static void setOrigin(Origin origin) {
    OriginScope scope = cell()[0] instanceof OriginScope innermost ? innermost : open(STANDING);
    scope.subject = origin;
    if (scope.owner != null) {
      scope.owner.originWasSet();
    }
    if (scope.owner == STANDING && origin.equals(Origin.NONE)) {
      scope.close();
    }
  }

  /** Returns the innermost owner of a scope on this thread that passes a test, or null. */
  public static @Nullable Owner innermostOwner(Predicate<Owner> test) {
    for (OriginScope scope = (OriginScope) cell()[0]; scope != null; scope = scope.outer) {
      if (scope.owner != null && test.test(scope.owner)) {
        return scope.owner;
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
