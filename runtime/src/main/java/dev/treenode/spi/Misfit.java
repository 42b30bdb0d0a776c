package dev.treenode.spi;

import dev.treenode.TreeException;
import org.jspecify.annotations.Nullable;

/**
 * Thrown when a replacement does not fit its slot. Each container that it passes through adds its
 * step to the path, so the node that reports it can name the place.
 */
public final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  private transient Path path = Path.EMPTY;
  private String position = "";
  private transient @Nullable Root replaced;

  /** Says what is wrong; those who pass it on add where. */
  public Misfit(String problem) {
    super(problem, null, false, false);
  }

  /** Returns the misfit of a value that is not of a type. */
  public static Misfit expected(Class<?> type, @Nullable Object actual) {
    return new Misfit(
        "expected "
            + shortName(type)
            + ", but got "
            + (actual == null ? "null" : shortName(actual.getClass())));
  }

  /** Adds a step before the path so far, and returns this. */
  public Misfit under(Path step) {
    path = step.then(path);
    return this;
  }

  /** Notes the child whose replacement does not fit. */
  Misfit replacing(SlotShape slot, Object child) {
    replaced = new Root(slot.nodeTypeOf(child), child);
    return this;
  }

  /** Returns the child whose replacement an error refuses, if it is such an error. */
  public static @Nullable Root replacedIn(RuntimeException error) {
    return error instanceof InRecord refusal ? refusal.replaced : null;
  }

  private static final class InRecord extends TreeException {
    private static final long serialVersionUID = 1;
    private final transient @Nullable Root replaced;

    InRecord(@Nullable Root replaced, String message) {
      super(message);
      this.replaced = replaced;
    }
  }

  /** Adds another way to find the slot, such as {@code child 1}. */
  Misfit counted(String what, long number) {
    position = " (" + what + " " + number + ")";
    return this;
  }

  /** Returns the error for the record in which the path starts. */
  public TreeException in(Product record) {
    return new InRecord(
        replaced,
        "Cannot set "
            + record.simpleName()
            + "."
            + path.describe()
            + position
            + ": "
            + getMessage());
  }

  private static String shortName(Class<?> type) {
    String name = type.getTypeName();
    return name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
  }
}
