package dev.treenode.spi;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value for each node type, worked out when the type is first met. Threads may share it with no
 * lock: a record's fields are final, so a race only works a value out twice.
 */
public final class PerType<V extends Record> {
  private final Function<NodeType, V> function;
  private @Nullable Object[] values = {};

  /** Creates a table of a function's results. */
  public PerType(Function<NodeType, V> function) {
    this.function = function;
  }

  /** Returns a type's value. */
  @SuppressWarnings("unchecked")
  public V get(NodeType type) {
    @Nullable Object[] known = values;
    Object value = type.id() < known.length ? known[type.id()] : null;
    return value == null ? learn(type) : (V) value;
  }

  private V learn(NodeType type) {
    @Nullable Object[] known = values;
    known = type.id() < known.length ? known : Arrays.copyOf(known, 2 * type.id() + 16);
    V value = function.apply(type);
    known[type.id()] = value;
    values = known;
    return value;
  }
}
