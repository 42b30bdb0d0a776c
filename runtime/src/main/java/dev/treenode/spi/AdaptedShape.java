package dev.treenode.spi;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A container that a pair of the user's methods turns into a supported form and back. Its one part
 * is that form, which adds no step to a path.
 */
public abstract class AdaptedShape extends Shape {
  private final boolean needsOldValue;

  /** Describes a container, whose {@code wrap} may take the value that it replaces. */
  protected AdaptedShape(Class<?> type, boolean needsOldValue, Shape form) {
    super(type, List.of(form));
    this.needsOldValue = needsOldValue;
  }

  /** Calls the user's {@code unwrap}. */
  protected abstract @Nullable Object unwrap(Object value);

  /** Calls the user's {@code wrap}. */
  protected abstract Object wrap(@Nullable Object old, @Nullable Object form);

  /** Returns whether the user's {@code wrap} takes the old value, and so may fail without one. */
  public final boolean needsOldValue() {
    return needsOldValue;
  }

  @Override
  public final List<?> parts(Object value) {
    return Collections.singletonList(unwrap(value));
  }

  @Override
  public final Object rebuild(@Nullable Object old, @Nullable Object[] parts) {
    Object wrapped = wrap(old, parts[0]);
    if (wrapped == null) {
      throw new Misfit("the adapter's wrap method returned null for a " + type().getName());
    }
    return wrapped;
  }
}
