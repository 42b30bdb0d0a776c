package dev.treenode.spi;

import dev.treenode.TreeNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a node's type in constant time, for a family too large for a chain of {@code instanceof}.
 *
 * @param <T> the family's own kind of type
 */
public final class TypeTable<T extends NodeType> {
  private final @Nullable NodeType[] table;

  /** Indexes types, which come in groups to keep each generated method small. */
  public TypeTable(List<List<T>> groups) {
    int count = 1;
    for (List<T> group : groups) {
      count += group.size();
    }
    // Sparse, since each collision costs a mispredicted branch.
    table = new NodeType[Integer.highestOneBit(count) * 32];
    for (List<T> group : groups) {
      for (T type : group) {
        table[indexOf(type.type())] = type;
      }
    }
  }

  /** Returns the type of a node, or null if it is not in this table. */
  @SuppressWarnings("unchecked")
  public @Nullable T find(TreeNode<?> node) {
    NodeType type = table[indexOf(node.getClass())];
    if (type == null && node instanceof Enum<?> constantWithBody) {
      type = table[indexOf(constantWithBody.getDeclaringClass())];
    }
    return (T) type;
  }

  private int indexOf(Class<?> key) {
    int mask = table.length - 1;
    for (int i = System.identityHashCode(key) & mask; ; i = (i + 1) & mask) {
      NodeType type = table[i];
      if (type == null || type.type() == key) {
        return i;
      }
    }
  }
}
