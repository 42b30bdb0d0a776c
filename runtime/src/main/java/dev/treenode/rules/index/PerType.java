package dev.treenode.rules.index;

import dev.treenode.spi.NodeType;
import java.util.IdentityHashMap;
import java.util.function.Function;

/** A value for each node type, worked out when the type is first met. Threads may share it. */
public final class PerType<V> {
  private final Function<NodeType, V> function;
  private volatile IdentityHashMap<NodeType, V> values = new IdentityHashMap<>();

  /** Creates a table of a function's results. */
  public PerType(Function<NodeType, V> function) {
    this.function = function;
  }

  /** Returns a type's value. */
  public V get(NodeType type) {
    V value = values.get(type);
    return value == null ? learn(type) : value;
  }

  private synchronized V learn(NodeType type) {
    IdentityHashMap<NodeType, V> more = new IdentityHashMap<>(values);
    V value = more.computeIfAbsent(type, function);
    values = more;
    return value;
  }
}
