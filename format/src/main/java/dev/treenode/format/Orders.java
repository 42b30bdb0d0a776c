package dev.treenode.format;

import dev.treenode.spi.MapShape;
import dev.treenode.spi.Shape;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The comparators that a sorted set or map may have. A comparator is code, so it is saved as the
 * name that it was registered under.
 */
record Orders(Map<String, Comparator<?>> byName) implements Serializable {
  private static final String REVERSED = ".reversed";
  private static final String NATURAL = "natural";

  static final Orders BUILT_IN =
      new Orders(Map.of())
          .with(NATURAL, Comparator.naturalOrder())
          .with("caseInsensitive", String.CASE_INSENSITIVE_ORDER);

  /** Adds a comparator, and its reverse, which a descending view has. */
  Orders with(String name, Comparator<?> order) {
    Map<String, Comparator<?>> all = new LinkedHashMap<>(byName);
    add(all, name, order);
    add(all, name + REVERSED, Collections.reverseOrder(order));
    return new Orders(all);
  }

  private static void add(Map<String, Comparator<?>> all, String name, Comparator<?> order) {
    Comparator<?> other = all.put(name, order);
    if (other != null && !other.equals(order)) {
      throw new IllegalArgumentException(
          "Comparators are saved by name, and two are named " + Refusal.quote(name));
    }
  }

  /** Returns a container's comparator, or null if it has none or has the natural order. */
  static @Nullable Comparator<?> of(@Nullable Object container) {
    Comparator<?> order =
        container instanceof SortedSet<?> set
            ? set.comparator()
            : container instanceof SortedMap<?, ?> map
                ? map.comparator()
                : container instanceof PriorityQueue<?> queue ? queue.comparator() : null;
    if (order == null || order.equals(Comparator.naturalOrder())) {
      return null;
    }
    return switch (order.getClass().getName()) {
      case "com.google.common.collect.NaturalOrdering" -> null;
      case "com.google.common.collect.ReverseNaturalOrdering" -> Comparator.reverseOrder();
      default -> order;
    };
  }

  /** Starts an object whose first property names a comparator. */
  void writeStart(Comparator<?> order, TreeWriter out) throws IOException {
    // A lambda that has travelled with its mapper no longer equals the constant that it came from.
    String name =
        nameOf(order::equals)
            .or(() -> nameOf(each -> Likeness.haveOneSerialForm(each, order)))
            .orElseThrow(
                () ->
                    new Refusal(
                        "a comparator is saved by name, and this one is not registered. Add it with TreeModule.withComparator."));
    out.output.startObject(order);
    out.output.name(Format.ORDER);
    out.writeText(name);
  }

  private Optional<String> nameOf(Predicate<Comparator<?>> isIt) {
    return byName.keySet().stream().filter(name -> isIt.test(byName.get(name))).findFirst();
  }

  /** Reads the value of an {@code "@order"}. */
  Comparator<?> read(TreeReader in) throws IOException {
    in.next();
    String name = in.readText();
    Comparator<?> order = byName.get(name);
    if (order == null) {
      throw new Refusal(
          "the comparator %s is not registered. Add it with TreeModule.withComparator."
              .formatted(Refusal.quote(name)));
    }
    return order;
  }

  /** Builds a set from its elements, or a map from its entries. */
  @SuppressWarnings("unchecked") // A key of another class makes the comparator throw.
  static Object build(Shape shape, @Nullable Comparator<?> order, @Nullable Object[] parts) {
    boolean isMap = shape instanceof MapShape;
    Class<?> declared = shape.type();
    if (order != null
        || SortedSet.class.isAssignableFrom(declared)
        || SortedMap.class.isAssignableFrom(declared)) {
      // A sorted container takes two keys for one if they compare alike, as 1.0 and 1.00 do.
      Set<Object> places = new TreeSet<>((Comparator<Object>) order);
      for (Object part : parts) {
        if (!places.add(isMap && part instanceof Map.Entry<?, ?> entry ? entry.getKey() : part)) {
          throw new Refusal("two elements or keys have the same place in the order");
        }
      }
    }
    Object made =
        shape.rebuild(
            order == null ? Set.of() : isMap ? new TreeMap<>(order) : new TreeSet<>(order), parts);
    if (!declared.isInstance(made)) {
      throw new Refusal("a " + declared.getSimpleName() + " cannot have a comparator");
    }
    return made;
  }
}
