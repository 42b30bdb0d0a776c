package dev.treenode.internal;

import dev.treenode.TreeNode;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A hash that agrees with {@link Comparison}. A node's hash mixes a sum with one term for each
 * value inside it, so terms can be added in any order, and a map's order does not count.
 */
public final class StructuralHash {
  private final @Nullable IdentityHashMap<TreeNode<?>, Integer> known;

  /** Nodes whose term is still to be added; a started one also has its sum here. */
  private TreeNode<?>[] nodes = new TreeNode<?>[16];

  private int[] positions = new int[16];
  private int[] sums = new int[16];
  private int[] parents = new int[16];
  private int size;
  private int current;

  private StructuralHash(@Nullable IdentityHashMap<TreeNode<?>, Integer> known) {
    this.known = known;
  }

  /** Hashes a tree; {@code known}, if given, is read and filled, so each object is hashed once. */
  public static int of(TreeNode<?> root, @Nullable IdentityHashMap<TreeNode<?>, Integer> known) {
    return new StructuralHash(known).hash(root);
  }

  private int hash(TreeNode<?> root) {
    current = -1;
    push(root, 0);
    while (true) {
      int top = size - 1;
      TreeNode<?> node = nodes[top];
      Integer hashed = known == null ? null : known.get(node);
      if (hashed == null && top != current) {
        current = top;
        start(node);
        continue;
      }
      int hash = hashed == null ? mix(sums[top], 0) : hashed;
      if (known != null && hashed == null) {
        known.put(node, hash);
      }
      if (top == 0) {
        return hash;
      }
      size = top;
      current = parents[top];
      sums[current] += mix(positions[top], hash);
    }
  }

  private void start(TreeNode<?> node) {
    NodeType type = node.treeNodeType();
    sums[current] = type.nodeName(node).hashCode();
    addProduct(type, node, type.type().getName().hashCode());
  }

  private void addProduct(Product product, Object record, int position) {
    for (int i = 0; i < product.componentCount(); i++) {
      if (!product.isMeta(i)) {
        add(product.shape(i), product.get(record, i), mix(position, i));
      }
    }
  }

  private void add(Shape declared, @Nullable Object value, int position) {
    Shape shape = value == null ? declared : declared.of(value);
    int own = 0;
    if (value == null || value instanceof String || value instanceof Number) {
      own = Objects.hashCode(value);
    } else if (value instanceof TreeNode<?> node) {
      push(node, position);
    } else if (shape instanceof Shape.Helper helper) {
      own = helper.product().simpleName().hashCode();
      addProduct(helper.product(), value, position);
    } else if (value instanceof Optional<?> optional) {
      add(shape.element(), optional.orElse(null), mix(position, 0));
    } else if (value instanceof Object[] || value instanceof List<?>) {
      for (Object element :
          value instanceof Object[] array ? Arrays.asList(array) : (List<?>) value) {
        add(shape.element(), element, mix(position, own++));
      }
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, element) -> add(shape.element(), element, mix(position, leafHash(key))));
    } else if (value instanceof Map.Entry<?, ?> entry) {
      add(shape.key(), entry.getKey(), mix(position, 0));
      add(shape.element(), entry.getValue(), mix(position, 1));
    } else {
      own = leafHash(value);
    }
    sums[current] += mix(position, own);
  }

  private static int leafHash(@Nullable Object value) {
    // A constant's name is the same in every run, unlike its hashCode.
    return value instanceof Enum<?> constant
        ? constant.name().hashCode()
        : Arrays.deepHashCode(new Object[] {value});
  }

  private void push(TreeNode<?> node, int position) {
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * size);
      positions = Arrays.copyOf(positions, 2 * size);
      sums = Arrays.copyOf(sums, 2 * size);
      parents = Arrays.copyOf(parents, 2 * size);
    }
    nodes[size] = node;
    positions[size] = position;
    parents[size++] = current;
  }

  /**
   * One-to-one in each argument, or the hashes along a deep chain would fall into a short cycle.
   */
  private static int mix(int a, int b) {
    int bits = a * 0x9E3779B9 + b + 1;
    bits = (bits ^ (bits >>> 16)) * 0x85EBCA6B;
    bits = (bits ^ (bits >>> 13)) * 0xC2B2AE35;
    return bits ^ (bits >>> 16);
  }
}
