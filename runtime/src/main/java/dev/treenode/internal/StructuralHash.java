package dev.treenode.internal;

import dev.treenode.TreeNode;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import dev.treenode.spi.Walker;
import java.util.Arrays;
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
  private static final int[] NO_INTS = {};
  private static final TreeNode<?>[] NO_NODES = {};

  private final @Nullable Subtrees known;

  /** Below the recursion limit: nodes whose term is still to be added, and the sums so far. */
  private TreeNode<?>[] nodes = NO_NODES;

  private int[] positions = NO_INTS;
  private int[] sums = NO_INTS;
  private int[] serials = NO_INTS;
  private int[] parents = NO_INTS;
  private int size;
  private int current = -1;

  private StructuralHash(@Nullable Subtrees known) {
    this.known = known;
  }

  public static int of(TreeNode<?> root) {
    return mix(new StructuralHash(null).sum(root, 0), 0);
  }

  /** Adds each object in a tree that is not yet known, from the bottom up. */
  static Subtrees.Subtree addAll(TreeNode<?> root, Subtrees known) {
    new StructuralHash(known).withoutRecursion(root);
    return Objects.requireNonNull(known.find(root));
  }

  private int withoutRecursion(TreeNode<?> root) {
    push(root, 0);
    while (true) {
      int top = size - 1;
      TreeNode<?> node = nodes[top];
      Subtrees.Subtree subtree = known == null || top == current ? null : known.find(node);
      if (subtree == null && top != current) {
        current = top;
        serials[top] = 0;
        int sum = sum(node, Walker.RECURSION_LIMIT);
        sums[top] = sum;
        continue;
      }
      int hash = subtree == null ? mix(sums[top], 0) : subtree.hash;
      if (known != null && subtree == null) {
        subtree = known.add(node, hash, serials[top]);
      }
      size = top;
      current = parents[top];
      if (top == 0) {
        return hash;
      }
      sums[current] += mix(positions[top], hash);
      if (subtree != null) {
        serials[current] += mix(positions[top], subtree.serial);
      }
    }
  }

  private int sum(TreeNode<?> node, int depth) {
    NodeType type = node.treeNodeType();
    return type.nodeName(node).hashCode()
        + sum(type, node, type.type().getName().hashCode(), depth + 1);
  }

  private int sum(Product product, Object record, int position, int depth) {
    int sum = 0;
    for (int i = 0; i < product.componentCount(); i++) {
      if (!product.isMeta(i)) {
        sum += term(product.shape(i), product.get(record, i), position + i, depth);
      }
    }
    return sum;
  }

  private int term(Shape shape, @Nullable Object value, int position, int depth) {
    if (value instanceof String text) {
      return mix(position, text.hashCode());
    } else if (value == null || value instanceof Number) {
      return mix(position, Objects.hashCode(value));
    } else if (!(shape instanceof Shape.ListOf) && value instanceof TreeNode<?> node) {
      return term(node, position, depth);
    }
    return containerTerm(shape.of(value), value, mix(position, 0), depth + 1);
  }

  private int term(TreeNode<?> node, int position, int depth) {
    if (depth < Walker.RECURSION_LIMIT) {
      return mix(position, mix(sum(node, depth), 0));
    } else if (size == 0) {
      return mix(position, withoutRecursion(node));
    }
    push(node, position);
    return 0;
  }

  private int containerTerm(Shape shape, Object value, int position, int depth) {
    int sum = 0;
    int own = 0;
    if (shape instanceof Shape.Helper helper) {
      own = helper.product().simpleName().hashCode();
      sum = sum(helper.product(), value, position + 1, depth);
    } else if (value instanceof List<?> || value instanceof Object[]) {
      for (Object element :
          value instanceof Object[] array ? Arrays.asList(array) : (List<?>) value) {
        sum += term(shape.element(), element, position + ++own, depth);
      }
    } else if (value instanceof Optional<?> optional) {
      sum = term(shape.element(), optional.orElse(null), position + 1, depth);
    } else if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        sum +=
            term(shape.element(), entry.getValue(), mix(position, leafHash(entry.getKey())), depth);
      }
    } else if (value instanceof Map.Entry<?, ?> entry) {
      sum =
          term(shape.key(), entry.getKey(), position + 1, depth)
              + term(shape.element(), entry.getValue(), position + 2, depth);
    } else {
      own = leafHash(value);
    }
    return sum + mix(position, own);
  }

  private static int leafHash(@Nullable Object value) {
    // A constant's name is the same in every run, unlike its hashCode.
    return value instanceof Enum<?> constant
        ? constant.name().hashCode()
        : Arrays.deepHashCode(new Object[] {value});
  }

  private void push(TreeNode<?> node, int position) {
    if (size == nodes.length) {
      int capacity = Math.max(16, 2 * size);
      nodes = Arrays.copyOf(nodes, capacity);
      positions = Arrays.copyOf(positions, capacity);
      sums = Arrays.copyOf(sums, capacity);
      serials = Arrays.copyOf(serials, capacity);
      parents = Arrays.copyOf(parents, capacity);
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
