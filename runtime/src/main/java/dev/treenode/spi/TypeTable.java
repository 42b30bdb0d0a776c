package dev.treenode.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a node's type in constant time, where a chain of {@code instanceof} would be too long. */
final class TypeTable {
  private final List<NodeType> types;
  private final List<NodeType> abstractTypes;
  private final @Nullable NodeType[] table;
  final boolean hasMeta;

  TypeTable(List<NodeType> types) {
    this.types = List.copyOf(types);
    abstractTypes = new ArrayList<>();
    // It is sparse, since each collision costs a mispredicted branch.
    table = new NodeType[Math.max(1, Integer.highestOneBit(types.size()) * 32)];
    boolean anyMeta = false;
    for (NodeType type : types) {
      anyMeta |= type.metaIndex >= 0;
      if (type.coversSubclasses()) {
        abstractTypes.add(type);
      }
      int i = System.identityHashCode(type.type());
      while (table[i & (table.length - 1)] != null) {
        i++;
      }
      table[i & (table.length - 1)] = type;
    }
    hasMeta = anyMeta;
  }

  List<NodeType> types() {
    return types;
  }

  @Nullable NodeType find(Object node) {
    NodeType type = find(node.getClass());
    return type == null ? findAbove(node) : type;
  }

  private @Nullable NodeType findAbove(Object node) {
    for (NodeType type : abstractTypes) {
      if (type.type().isInstance(node)) {
        return type;
      }
    }
    return node instanceof Enum<?> constantWithBody
        ? find(constantWithBody.getDeclaringClass())
        : null;
  }

  private @Nullable NodeType find(Class<?> key) {
    for (int i = System.identityHashCode(key); ; i++) {
      NodeType type = table[i & (table.length - 1)];
      if (type == null || type.type() == key) {
        return type;
      }
    }
  }
}
