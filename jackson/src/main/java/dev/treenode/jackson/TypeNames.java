package dev.treenode.jackson;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Gives the names by which a saved tree refers to a class. */
final class TypeNames {
  private TypeNames() {}

  /** Returns a class's name without its package, such as {@code Expr.Add}. */
  static String nested(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return outer == null ? type.getSimpleName() : nested(outer) + "." + type.getSimpleName();
  }

  /** Returns the names that a class goes by, shortest first. */
  static List<String> all(Class<?> type) {
    String full = type.getCanonicalName();
    return List.of(type.getSimpleName(), nested(type), full == null ? type.getName() : full);
  }

  /** Counts the classes that go by each name. */
  static Map<String, Long> count(Collection<Class<?>> types) {
    return types.stream()
        .flatMap(type -> all(type).stream().distinct())
        .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
  }

  /** Returns the first of some names that only one class goes by, or else the last. */
  static String firstUnique(List<String> names, Map<String, Long> counts) {
    return names.stream()
        .filter(name -> counts.getOrDefault(name, 0L) <= 1)
        .findFirst()
        .orElse(names.get(names.size() - 1));
  }
}
