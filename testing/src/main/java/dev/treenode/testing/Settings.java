package dev.treenode.testing;

import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/**
 * What a user has said about the trees of a family.
 *
 * @param root the type of a tree's root
 * @param generators by the type or the component that each is for
 * @param weights by class or sort, in the order in which they were given
 * @param examples trees that show what the grammar does not
 */
record Settings(
    TreeFamily<?> family,
    JavaType root,
    Map<Target, Function<Random, ?>> generators,
    Map<Class<?>, Double> weights,
    List<TreeView<?>> examples) {
  /** A component of a class, or with an empty name the class itself. */
  record Target(Class<?> type, String component) {
    @Override
    public String toString() {
      return type.getName() + (component.isEmpty() ? "" : "." + component);
    }
  }

  static Settings of(TreeFamily<?> family) {
    return new Settings(family, JavaType.ofRoot(family.rootType()), Map.of(), Map.of(), List.of());
  }

  /** Returns the last weight that was given for a class or for a type above it. */
  double weightOf(Class<?> type) {
    return weights.entrySet().stream()
        .filter(each -> each.getKey().isAssignableFrom(type))
        .map(Map.Entry::getValue)
        .reduce(1.0, (earlier, later) -> later);
  }
}
