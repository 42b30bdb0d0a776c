package dev.treenode.core;

import dev.treenode.TreeNode;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The plainest recursive form of each traversal, with children found by reflection. */
final class Naive {
  private Naive() {}

  /** Returns the nodes of any family one level down, in declaration order. */
  static List<TreeNode<?>> slots(TreeNode<?> node) {
    List<TreeNode<?>> found = new ArrayList<>();
    open(node, found);
    return found;
  }

  static List<Expr> children(Expr node) {
    return slots(node).stream().filter(Expr.class::isInstance).map(Expr.class::cast).toList();
  }

  private static void open(Object value, List<TreeNode<?>> found) {
    contents(value)
        .forEach(
            content -> {
              if (content instanceof TreeNode<?> node) {
                found.add(node);
              } else {
                open(content, found);
              }
            });
  }

  private static Stream<?> contents(Object value) {
    if (value instanceof Record) {
      return Stream.of(value.getClass().getRecordComponents())
          .filter(component -> !(value instanceof Expr.Quote))
          .map(component -> read(value, component));
    } else if (value instanceof List<?> list) {
      return list.stream();
    } else if (value instanceof Map<?, ?> map) {
      return map.values().stream();
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return Stream.of(entry.getKey(), entry.getValue());
    } else if (value instanceof Optional<?> optional) {
      return optional.stream();
    }
    return value instanceof Object[] array ? Stream.of(array) : Stream.empty();
  }

  private static Object read(Object record, RecordComponent component) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(component.toString(), e);
    }
  }

  static List<Expr> order(Expr node, boolean parentsFirst) {
    List<Expr> order = new ArrayList<>();
    children(node).forEach(child -> order.addAll(order(child, parentsFirst)));
    order.add(parentsFirst ? 0 : order.size(), node);
    return order;
  }

  static List<TreeNode<?>> allFamilies(TreeNode<?> node) {
    List<TreeNode<?>> order = new ArrayList<>(List.of(node));
    slots(node).forEach(child -> order.addAll(allFamilies(child)));
    return order;
  }

  static int height(Expr node) {
    return 1 + children(node).stream().mapToInt(Naive::height).max().orElse(0);
  }

  static Expr down(Expr node, UnaryOperator<Expr> rule) {
    Expr result = rule.apply(node);
    return result.withNewChildren(
        children(result).stream().map(child -> down(child, rule)).toList());
  }

  static Expr up(Expr node, UnaryOperator<Expr> rule) {
    return rule.apply(
        node.withNewChildren(children(node).stream().map(child -> up(child, rule)).toList()));
  }

  /** Spells a value out in full, for comparing trees without the library's equality. */
  static String text(Object value) {
    if (value instanceof Record) {
      return Stream.of(value.getClass().getRecordComponents())
          .map(component -> text(read(value, component)))
          .collect(Collectors.joining(", ", value.getClass().getSimpleName() + "(", ")"));
    } else if (value instanceof Map<?, ?> map) {
      return text(List.copyOf(map.entrySet()));
    } else if (value instanceof int[] numbers) {
      return Arrays.toString(numbers);
    }
    boolean container =
        value instanceof List
            || value instanceof Map.Entry
            || value instanceof Optional
            || value instanceof Object[];
    return container ? contents(value).map(Naive::text).toList().toString() : String.valueOf(value);
  }
}
