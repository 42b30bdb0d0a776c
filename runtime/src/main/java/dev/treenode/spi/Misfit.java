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

  /** Adds another way to find the slot, such as {@code child 1}. */
  Misfit counted(String what, long number) {
    position = " (" + what + " " + number + ")";
    return this;
  }

  /** Returns the error for the record in which the path starts. */
  public TreeException in(Product record) {
    return new TreeException(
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
