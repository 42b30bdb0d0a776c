package dev.treenode.samples.benchmarks.real;

import dev.treenode.samples.benchmarks.trees.Operation;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A real language's records in one style, and their way to do each operation. */
public abstract class RealModel<T> implements Syntax.Factory {
  /** Returns whether a value is one of this family's nodes, which a helper record is not. */
  public abstract boolean isNode(Object value);

  /** Returns an operation, by its name and any way of calling it. */
  public abstract Operation<T, ?> operation(String name);

  /** Returns passes that are never timed, but that share call sites with those that are. */
  public abstract List<Consumer<T>> otherPasses();

  /** Returns whether the operations share a runtime with a program's other families. */
  public boolean usesTreenode() {
    return false;
  }

  /** Takes a record apart, without the help of the library that is being measured. */
  protected abstract @Nullable Object[] parts(String type, Object record);

  /** Returns a tree, or a list of them, as {@link Syntax}, which is equal in all styles. */
  public final Object describe(Object result) {
    return Objects.requireNonNull(remake(result, Syntax::make));
  }

  /** Returns an equal tree that shares no node with this one. */
  @SuppressWarnings("unchecked") // The copy has the same class.
  public final T copy(T tree) {
    return (T) Objects.requireNonNull(remake(tree, this));
  }

  private @Nullable Object remake(@Nullable Object value, Syntax.Factory factory) {
    if (value instanceof Record) {
      String type = value.getClass().getSimpleName();
      return factory.make(type, remakeAll(parts(type, value), factory));
    }
    return value instanceof List<?> list ? List.of(remakeAll(list.toArray(), factory)) : value;
  }

  private @Nullable Object[] remakeAll(@Nullable Object[] values, Syntax.Factory factory) {
    for (int i = 0; i < values.length; i++) {
      values[i] = remake(values[i], factory);
    }
    return values;
  }

  /** Casts a part that the grammar declares as a list. */
  @SuppressWarnings("unchecked")
  protected static <E> List<E> list(Object part) {
    return (List<E>) part;
  }
}
