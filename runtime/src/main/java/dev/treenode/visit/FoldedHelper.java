package dev.treenode.visit;

import org.jspecify.annotations.Nullable;

/**
 * A helper record with the results of its children. A folder has a generated subclass for each
 * helper, with an accessor for each component that holds children.
 *
 * @param <H> the helper record
 */
public abstract class FoldedHelper<H> {
  private final H original;
  final @Nullable Object[] parts;

  /** For generated subclasses. */
  protected FoldedHelper(H original, @Nullable Object[] parts) {
    this.original = original;
    this.parts = parts;
  }

  /** Returns the helper record itself, which has the other components. */
  public final H original() {
    return original;
  }

  /** Returns a component, with results in the places of its children. */
  protected final @Nullable Object part(int component) {
    return parts[component];
  }
}
