package dev.treenode.spi;

import dev.treenode.TreeException;

/** Checks that a rewrite which is declared to return a sort, such as {@code Stmt}, returned one. */
public final class Sorts {
  private Sorts() {}

  /** Returns the result as the sort, or fails naming both types. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A sort may be generic.
  public static <T> T narrow(Class<?> sort, Object result) {
    if (!sort.isInstance(result)) {
      throw new TreeException(
          "Cannot replace the root: expected "
              + sort.getName()
              + ", but got "
              + result.getClass().getName());
    }
    return (T) result;
  }
}
