package dev.treenode.jackson;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import dev.treenode.TreeNode;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a module may build: node types by class, tags and comparators by name, and classes of
 * data, with the ways to save those that need one.
 *
 * @param roots the root types of the nodes' families, and of the families that they hold
 */
record Registry(
    Map<Class<?>, NodeType> nodes,
    Set<Class<?>> roots,
    Map<String, Tag<?>> tags,
    Set<Class<?>> dataTypes,
    Map<Class<?>, Conversion> conversions,
    List<Object> empties,
    Orders orders) {
  /** How the values of a class are saved as those of another. */
  record Conversion(
      Class<?> saved, UnaryOperator<Object> toSaved, UnaryOperator<Object> fromSaved) {}

  static final Registry EMPTY =
      new Registry(Map.of(), Set.of(), Map.of(), Set.of(), Map.of(), List.of(), Orders.BUILT_IN);

  /** Adds node types, and every listed type that can be reached from them. */
  Registry withNodes(List<NodeType> added) {
    Map<Class<?>, NodeType> allNodes = new LinkedHashMap<>(nodes);
    Set<Class<?>> allRoots = new HashSet<>(roots);
    Set<Object> seen = new HashSet<>();
    Deque<Shape> pending = new ArrayDeque<>(added);
    while (!pending.isEmpty()) {
      Shape shape = pending.remove();
      if (!seen.add(shape)) {
        continue;
      }
      pending.addAll(shape.declaredParts());
      if (shape instanceof NodeType node) {
        allNodes.putIfAbsent(node.type(), node);
        pending.add(node.family().slot());
      } else if (shape instanceof SlotShape slot && seen.add(slot.family())) {
        allRoots.add(slot.family().rootType());
        pending.addAll(slot.family().types());
      }
    }
    // A slot for any node at all does not make every family ours.
    allRoots.remove(TreeNode.class);
    return new Registry(allNodes, allRoots, tags, dataTypes, conversions, empties, orders);
  }

  Registry withTags(List<Tag<?>> added) {
    Map<String, Tag<?>> all = new HashMap<>(tags);
    for (Tag<?> tag : added) {
      Tag<?> other = all.put(tag.name(), tag);
      if (other != null && !other.equals(tag)) {
        throw new IllegalArgumentException(
            "Tags are saved by name, and two are named \"%s\": one of %s and one of %s"
                .formatted(tag.name(), other.type().getName(), tag.type().getName()));
      }
    }
    return new Registry(nodes, roots, all, dataTypes, conversions, empties, orders);
  }

  Registry withDataTypes(List<Class<?>> added) {
    Set<Class<?>> all = new LinkedHashSet<>(dataTypes);
    all.addAll(added);
    return new Registry(nodes, roots, tags, all, conversions, empties, orders);
  }

  Registry withConversion(Class<?> type, Conversion conversion) {
    Map<Class<?>, Conversion> all = new HashMap<>(conversions);
    all.put(type, conversion);
    return new Registry(nodes, roots, tags, dataTypes, all, empties, orders)
        .withDataTypes(List.of(type));
  }

  Registry withEmpty(Object container) {
    return new Registry(
        nodes,
        roots,
        tags,
        dataTypes,
        conversions,
        Stream.concat(Stream.of(container), empties.stream()).toList(),
        orders);
  }

  Registry withComparator(String name, Comparator<?> order) {
    return new Registry(
        nodes, roots, tags, dataTypes, conversions, empties, orders.with(name, order));
  }

  /** Returns the empty container that was given last for a declared type, or null. */
  @Nullable Object emptyOf(Class<?> type) {
    return empties.stream().filter(type::isInstance).findFirst().orElse(null);
  }

  /** Returns whether every instance of a class is a node. */
  boolean isNode(Class<?> type) {
    return type == TreeNode.class || roots.stream().anyMatch(root -> root.isAssignableFrom(type));
  }

  /** Returns whether the module reads and writes a class, in place of the mapper. */
  boolean covers(Class<?> type) {
    return isNode(type) || type == Meta.class || type == Origin.class;
  }
}
