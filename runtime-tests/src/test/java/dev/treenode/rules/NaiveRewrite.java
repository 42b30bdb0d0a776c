package dev.treenode.rules;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites by reflection and plain recursion, so that it shares no code with the library. */
final class NaiveRewrite {
  private NaiveRewrite() {}

  static Object up(Object node, Class<?> type, UnaryOperator<Object> rule) {
    List<Object> children = new ArrayList<>();
    Object rebuilt =
        mapChildren(
            node,
            child -> {
              children.add(up(child, type, rule));
              return children.get(children.size() - 1);
            });
    boolean hadTurn =
        rebuilt != node
            && factoryOf(node).isPresent()
            && children.stream().anyMatch(child -> holds(child, rebuilt));
    return !hadTurn && type.isInstance(rebuilt) ? rule.apply(rebuilt) : rebuilt;
  }

  static Object down(Object node, Class<?> type, UnaryOperator<Object> rule) {
    return mapChildren(
        type.isInstance(node) ? rule.apply(node) : node, child -> down(child, type, rule));
  }

  private static boolean holds(Object tree, Object wanted) {
    boolean[] found = {tree == wanted};
    mapChildren(
        tree,
        child -> {
          found[0] = found[0] || holds(child, wanted);
          return child;
        });
    return found[0];
  }

  private static Object mapChildren(Object node, UnaryOperator<Object> function) {
    try {
      RecordComponent[] components = node.getClass().getRecordComponents();
      Object[] values = new Object[components.length];
      boolean changed = false;
      for (int i = 0; i < values.length; i++) {
        Object old = components[i].getAccessor().invoke(node);
        values[i] = mapWithin(old, function);
        changed |= values[i] != old;
      }
      if (!changed) {
        return node;
      }
      Optional<Method> factory = factoryOf(node);
      return factory.isPresent()
          ? factory.get().invoke(null, values)
          : node.getClass().getDeclaredConstructors()[0].newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private static Optional<Method> factoryOf(Object node) {
    return Stream.of(node.getClass().getDeclaredMethods())
        .filter(method -> method.getName().equals("of"))
        .findFirst();
  }

  private static Object mapWithin(Object value, UnaryOperator<Object> function) {
    if (value instanceof Expr || value instanceof Plan || value instanceof Formula) {
      return function.apply(value);
    }
    List<Object> olds =
        value instanceof Formula.Chain<?> chain
            ? new ArrayList<>(Formula.Chains.unwrap(chain))
            : value instanceof Map<?, ?> map
                ? new ArrayList<>(map.keySet())
                : value instanceof Collection<?> all ? new ArrayList<>(all) : List.of();
    List<Object> news = olds.stream().map(function).toList();
    if (IntStream.range(0, olds.size()).allMatch(i -> olds.get(i) == news.get(i))) {
      return value;
    } else if (value instanceof Map<?, ?> map) {
      Map<Object, Object> rebuilt = new LinkedHashMap<>();
      IntStream.range(0, olds.size()).forEach(i -> rebuilt.put(news.get(i), map.get(olds.get(i))));
      return rebuilt;
    }
    return value instanceof Set<?>
        ? new LinkedHashSet<>(news)
        : value instanceof List<?> ? news : Formula.Chains.wrap(news);
  }
}
