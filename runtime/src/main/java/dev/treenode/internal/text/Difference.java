package dev.treenode.internal.text;

import dev.treenode.TreeNode;
import dev.treenode.internal.IdentityPair;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Two values at the same place in two trees. {@link Comparison} says faster whether trees differ,
 * but in no fixed order and without saying where.
 */
public final class Difference {
  /** The nodes at one place in the two trees. */
  public record Nodes(TreeNode<?> before, TreeNode<?> after) {}

  private final @Nullable Difference parent;
  private final Supplier<String> step;
  final Shape shape;
  final @Nullable Object before;
  final @Nullable Object after;

  private Difference(
      @Nullable Difference parent,
      Supplier<String> step,
      Shape shape,
      @Nullable Object before,
      @Nullable Object after) {
    this.parent = parent;
    this.step = step;
    this.shape = shape;
    this.before = before;
    this.after = after;
  }

  /** Returns the first place in declaration order whose values differ other than in their parts. */
  public static Optional<Difference> first(TreeNode<?> before, TreeNode<?> after) {
    Deque<Difference> pending = new ArrayDeque<>();
    pending.push(new Difference(null, () -> "", Shape.Data.ANY, before, after));
    // Opening each pair once keeps shared subtrees linear, and ends cycles in data.
    Set<IdentityPair> opened = new HashSet<>();
    List<Difference> parts = new ArrayList<>();
    while (!pending.isEmpty()) {
      Difference place = pending.pop();
      if (place.before == place.after || opened.contains(place.identities())) {
        continue;
      }
      parts.clear();
      if (!place.matchesOutside(parts)) {
        return Optional.of(place);
      }
      if (!parts.isEmpty()) {
        opened.add(place.identities());
      }
      Collections.reverse(parts);
      parts.forEach(pending::push);
    }
    return Optional.empty();
  }

  public String path() {
    Deque<String> steps = new ArrayDeque<>();
    for (Difference place = this; place != null; place = place.parent) {
      steps.push(place.step.get());
    }
    String path = String.join("", steps);
    return path.isEmpty() ? path : path.substring(".".length());
  }

  /** Returns up to {@code limit} of the nodes that are or hold this place, innermost first. */
  public List<Nodes> enclosingNodes(int limit) {
    List<Nodes> found = new ArrayList<>();
    for (Difference place = this; place != null && found.size() < limit; place = place.parent) {
      if (place.before instanceof TreeNode<?> a && place.after instanceof TreeNode<?> b) {
        found.add(new Nodes(a, b));
      }
    }
    return found;
  }

  /** Returns whether the values can differ only in their parts, and adds those. */
  private boolean matchesOutside(List<Difference> parts) {
    if (before == null || after == null) {
      return false;
    }
    Shape actual = shape.of(before);
    if (before instanceof TreeNode<?> node) {
      return !(node instanceof Enum<?>) && records(node.treeNodeType(), before, after, parts);
    } else if (actual instanceof Shape.Helper helper) {
      return records(helper.product(), before, after, parts);
    } else if (before instanceof List<?> a && after instanceof List<?> b) {
      return sequences(actual.element(), new ArrayList<>(a), new ArrayList<>(b), parts);
    } else if (before instanceof Object[] a && after instanceof Object[] b) {
      return sequences(actual.element(), Arrays.asList(a), Arrays.asList(b), parts);
    } else if (before instanceof Map<?, ?> a && after instanceof Map<?, ?> b) {
      return maps(actual.element(), a, b, parts);
    } else if (before instanceof Optional<?> a && after instanceof Optional<?> b) {
      add(parts, () -> "", actual.element(), a.orElse(null), b.orElse(null));
      return a.isPresent() == b.isPresent();
    } else if (before instanceof Map.Entry<?, ?> a && after instanceof Map.Entry<?, ?> b) {
      add(parts, () -> ".key", actual.key(), a.getKey(), b.getKey());
      add(parts, () -> ".value", actual.element(), a.getValue(), b.getValue());
      return true;
    }
    // An array of primitives is opened only to say which element differs.
    return Comparison.equalData(before, after)
        || (before.getClass().isArray()
            && before.getClass() == after.getClass()
            && Values.elements(before) instanceof List<?> a
            && Values.elements(after) instanceof List<?> b
            && sequences(Shape.Data.ANY, a, b, parts));
  }

  private boolean records(Product product, Object a, Object b, List<Difference> parts) {
    if (a.getClass() != b.getClass()) {
      return false;
    }
    for (int i = 0; i < product.componentCount(); i++) {
      String name = product.name(i);
      if (!product.isMeta(i)) {
        add(parts, () -> "." + name, product.shape(i), product.get(a, i), product.get(b, i));
      }
    }
    return true;
  }

  private boolean sequences(Shape element, List<?> a, List<?> b, List<Difference> parts) {
    if (a.size() != b.size()) {
      return false;
    }
    for (int i = 0; i < a.size(); i++) {
      int index = i;
      add(parts, () -> "[" + index + "]", element, a.get(i), b.get(i));
    }
    return true;
  }

  private boolean maps(Shape element, Map<?, ?> a, Map<?, ?> b, List<Difference> parts) {
    if (!a.keySet().equals(b.keySet())) {
      return false;
    }
    a.forEach(
        (key, value) ->
            add(
                parts,
                () -> "[" + DefaultLabel.ofValue(Shape.Data.ANY, key) + "]",
                element,
                value,
                b.get(key)));
    return true;
  }

  private void add(
      List<Difference> parts,
      Supplier<String> step,
      Shape shape,
      @Nullable Object a,
      @Nullable Object b) {
    if (a != b) {
      parts.add(new Difference(this, step, shape, a, b));
    }
  }

  private IdentityPair identities() {
    return new IdentityPair(before, after);
  }
}
