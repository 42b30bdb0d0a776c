package dev.treenode.format;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import dev.treenode.TreeFamily;
import dev.treenode.TreeNode;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.AccessibleObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a module may build: node types by class, tags and comparators by name, and classes of
 * data, with the ways to save those that need one. Only a copy that is being made is ever changed.
 */
@SuppressWarnings("serial") // Its collections are the JDK's, and what the user adds is the user's.
public final class Registry implements Serializable {
  private static final long serialVersionUID = 1;

  /** Opens the user's classes with the rights of a Jackson module, which is what users open to. */
  public interface Access extends Serializable {
    /** Calls {@code trySetAccessible}. */
    boolean open(AccessibleObject member);
  }

  /** How the values of a class are saved as those of another. */
  record Conversion<T, S>(
      Class<T> type, Class<S> saved, Function<T, S> toSaved, Function<S, T> fromSaved)
      implements Serializable {}

  final Access access;
  final Map<String, Tag<?>> tags = new HashMap<>();
  final Set<Class<?>> dataTypes = new LinkedHashSet<>();
  final Map<Class<?>, Conversion<?, ?>> conversions = new HashMap<>();

  /** The latest is first. */
  final List<Object> empties = new ArrayList<>();

  Orders orders = Orders.BUILT_IN;
  Upgrades upgrades = new Upgrades(List.of());

  transient Map<Class<?>, NodeType> nodes = new LinkedHashMap<>();

  /** The descriptions of nodes and helpers. */
  transient Map<Class<?>, Product> described = new HashMap<>();

  /** The root types of the nodes' families, and of the families that they hold. */
  private transient Set<Class<?>> roots = new HashSet<>();

  /** Covers some sealed families, and every sealed family that they hold. */
  public Registry(Access access, TreeFamily<?>... families) {
    this.access = access;
    addNodes(Stream.of(families).flatMap(family -> family.description().types().stream()).toList());
  }

  /** Returns a copy with a change. */
  Registry with(Consumer<Registry> change) {
    Registry copy = new Registry(access);
    copy.tags.putAll(tags);
    copy.dataTypes.addAll(dataTypes);
    copy.conversions.putAll(conversions);
    copy.empties.addAll(empties);
    copy.orders = orders;
    copy.upgrades = upgrades;
    copy.nodes.putAll(nodes);
    copy.described.putAll(described);
    copy.roots.addAll(roots);
    change.accept(copy);
    return copy;
  }

  /** Adds node types, and every listed type that can be reached from them. */
  void addNodes(List<NodeType> added) {
    Set<Object> seen = new HashSet<>();
    Deque<Shape> pending = new ArrayDeque<>(added);
    while (!pending.isEmpty()) {
      Shape shape = pending.remove();
      if (!seen.add(shape)) {
        continue;
      }
      pending.addAll(shape.declaredParts());
      if (shape instanceof Product product) {
        described.putIfAbsent(product.type(), product);
      }
      if (shape instanceof NodeType node) {
        nodes.putIfAbsent(node.type(), node);
        pending.add(node.family().slot());
      } else if (shape instanceof SlotShape slot && seen.add(slot.family())) {
        roots.add(slot.family().rootType());
        pending.addAll(slot.family().types());
      }
    }
    // A slot for any node at all does not make every family ours.
    roots.remove(TreeNode.class);
  }

  void addTag(Tag<?> tag) {
    Tag<?> other = tags.put(tag.name(), tag);
    if (other != null && !other.equals(tag)) {
      throw new IllegalArgumentException(
          "Tags are saved by name, and two are named \"%s\": one of %s and one of %s"
              .formatted(tag.name(), other.type().getName(), tag.type().getName()));
    } else if (!Format.isWellFormed(tag.name())) {
      throw new IllegalArgumentException("A tag's name cannot have half a surrogate pair");
    }
  }

  /** Refuses upgrades that do not fit the types. It waits for a mapper, so calls have no order. */
  public void checkUpgrades() {
    upgrades.check(
        described, Stream.concat(described.keySet().stream(), dataTypes.stream()).toList());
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
  public boolean covers(Class<?> type) {
    return isNode(type) || type == Meta.class || type == Origin.class;
  }

  /** A description has just one instance, so it travels as its class. */
  private void writeObject(ObjectOutputStream stream) throws IOException {
    stream.defaultWriteObject();
    stream.writeObject(nodes.values().stream().map(Object::getClass).toArray(Class<?>[]::new));
  }

  private void readObject(ObjectInputStream stream) throws IOException, ClassNotFoundException {
    stream.defaultReadObject();
    nodes = new LinkedHashMap<>();
    described = new HashMap<>();
    roots = new HashSet<>();
    addNodes(
        Stream.of((Class<?>[]) stream.readObject())
            .map(description -> GeneratedTypes.instance(description, access))
            .toList());
  }
}
