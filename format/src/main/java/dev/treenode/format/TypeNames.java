package dev.treenode.format;

import dev.treenode.spi.Product;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Gives the names by which a saved tree refers to a class. Those of a node or a helper come from
 * its generated description, so that an obfuscator does not change them.
 *
 * @param renamed the former names of classes, as the user gave them
 */
record TypeNames(Map<Class<?>, Product> described, Map<Class<?>, List<String>> renamed) {
  /** Returns the names that a class goes by: simple, with its enclosing classes, and in full. */
  List<String> current(Class<?> type) {
    Product product = described.get(type);
    String whole = product == null ? reflected(type) : product.declaredName();
    String nested = whole.substring(whole.indexOf('/') + 1);
    String full = whole.startsWith("/") ? nested : whole.replace('/', '.');
    return List.of(
        nested.substring(nested.lastIndexOf('.') + 1),
        nested,
        product == null && type.getCanonicalName() == null ? type.getName() : full);
  }

  private static String reflected(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return (outer == null ? type.getPackageName() + "/" : reflected(outer) + ".")
        + type.getSimpleName();
  }

  String simple(Class<?> type) {
    return current(type).get(0);
  }

  String nested(Class<?> type) {
    return current(type).get(1);
  }

  String full(Class<?> type) {
    return current(type).get(2);
  }

  /** Returns the full names that a class had before it, or a class around it, was renamed. */
  List<String> former(Class<?> type) {
    List<String> names = new ArrayList<>(List.of(full(type)));
    // Going outwards, each class's own name is still at the start of the names made so far.
    for (Class<?> each = type;
        each != null && !renamed.isEmpty();
        each = each.getEnclosingClass()) {
      String now = full(each);
      List<String> inner =
          names.stream().filter(name -> (name + ".").startsWith(now + ".")).toList();
      for (String given : renamed.getOrDefault(each, List.of())) {
        inner.forEach(name -> names.add(withEnding(now, given) + name.substring(now.length())));
      }
    }
    return names.subList(1, names.size());
  }

  /** Replaces as many of a name's last parts as the ending has. */
  private static String withEnding(String name, String ending) {
    int dot = name.length();
    for (int parts = ending.split("\\.", -1).length; parts > 0; parts--) {
      dot = name.lastIndexOf('.', dot - 1);
    }
    return name.substring(0, dot + 1) + ending;
  }

  /** Returns every name that is read as a class, if no other class in the slot has it. */
  Set<String> all(Class<?> type) {
    Set<String> names = new LinkedHashSet<>(current(type));
    for (String former : former(type)) {
      names.add(former);
      for (int dot = former.indexOf('.'); dot >= 0; dot = former.indexOf('.', dot + 1)) {
        names.add(former.substring(dot + 1));
      }
    }
    return names;
  }

  /** Counts the classes that go by each name. */
  Map<String, Long> count(Collection<Class<?>> types) {
    return types.stream()
        .flatMap(type -> all(type).stream())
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
