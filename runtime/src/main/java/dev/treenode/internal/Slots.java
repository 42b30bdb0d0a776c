package dev.treenode.internal;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import dev.treenode.spi.Shape.ArrayOf;
import dev.treenode.spi.Shape.Data;
import dev.treenode.spi.Shape.Helper;
import dev.treenode.spi.Shape.ListOf;
import dev.treenode.spi.Shape.MapOf;
import dev.treenode.spi.Shape.Node;
import dev.treenode.spi.Shape.OptionalOf;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Maps the nodes one level inside a record, as its shapes describe them. Whatever holds no change
 * is returned as the same object.
 */
public final class Slots {
  private static final int COMPONENT_INDEX = -1;

  private Slots() {}

  /** Maps children and inner children in declaration order, telling each its component's index. */
  public static TreeNode<?> map(TreeNode<?> node, SlotMapper mapper) {
    return mapAtDepth(node.treeNodeType(), node, mapper, COMPONENT_INDEX);
  }

  public static TreeNode<?> mapAtDepth(
      NodeType type, TreeNode<?> node, SlotMapper mapper, int depth) {
    if (!type.holdsNodes()) {
      return node;
    }
    try {
      Object result = mapRecord(type, node, mapper, depth);
      return result == node ? node : (TreeNode<?>) result;
    } catch (Misfit misfit) {
      throw misfit.in(type);
    }
  }

  public static @Nullable Object mapComponent(
      NodeType type, int component, @Nullable Object value, SlotMapper mapper, int depth) {
    try {
      return mapOne(type.shape(component), value, mapper, depth);
    } catch (Misfit misfit) {
      throw misfit.under("." + type.name(component)).in(type);
    }
  }

  /** Returns a replacement for an element of a list of nodes, if it fits there. */
  public static Object checkedElement(
      NodeType type, int component, int index, @Nullable Object replacement) {
    try {
      return checked((Node) ((ListOf) type.shape(component)).element(), replacement);
    } catch (Misfit misfit) {
      throw misfit.under("." + type.name(component) + "[" + index + "]").in(type);
    }
  }

  /** Returns the error for a child that has a component to itself. */
  public static TreeException misfit(
      NodeType type, TreeNode<?> parent, int component, @Nullable Object actual) {
    Node slot = (Node) type.shape(component);
    int[] earlier = {0};
    map(
        parent,
        (child, inner, at) -> {
          earlier[0] += inner == slot.inner() && at < component ? 1 : 0;
          return child;
        });
    return Misfit.expected(slot.type(), actual)
        .under(
            "."
                + type.name(component)
                + (slot.inner() ? " (inner child " : " (child ")
                + earlier[0]
                + ")")
        .in(type);
  }

  private static Object mapRecord(Product product, Object record, SlotMapper mapper, int context) {
    @Nullable Object @Nullable [] components = null;
    for (int i = 0; i < product.componentCount(); i++) {
      if (product.shape(i) instanceof Data) {
        continue;
      }
      Object value = components == null ? product.get(record, i) : components[i];
      Object result;
      try {
        result = mapOne(product.shape(i), value, mapper, context == COMPONENT_INDEX ? i : context);
      } catch (Misfit misfit) {
        throw misfit.under("." + product.name(i));
      }
      if (result != value) {
        components = components == null ? product.components(record) : components;
        components[i] = result;
      }
    }
    return components == null ? record : product.construct(components);
  }

  /** Maps a value whose place holds exactly one. */
  private static @Nullable Object mapOne(
      Shape shape, @Nullable Object value, SlotMapper mapper, int context) {
    Object result = mapAny(shape, value, mapper, context);
    return result instanceof Splice splice ? only(splice) : result;
  }

  private static @Nullable Object mapAny(
      Shape declared, @Nullable Object value, SlotMapper mapper, int context) {
    if (value == null) {
      return null;
    }
    Shape shape = declared.of(value);
    if (shape instanceof Node slot) {
      Object result = mapper.map((TreeNode<?>) value, slot.inner(), context);
      return result == value ? value : checked(slot, result);
    } else if (shape instanceof Data) {
      return value;
    } else if (shape instanceof ListOf || shape instanceof ArrayOf) {
      return mapSequence(shape, value, mapper, context);
    } else if (shape instanceof OptionalOf) {
      return mapOptional(shape, (Optional<?>) value, mapper, context);
    } else if (shape instanceof Helper helper) {
      return mapRecord(helper.product(), value, mapper, context);
    } else if (shape instanceof MapOf map) {
      return mapValues(map, (Map<?, ?>) value, mapper, context);
    }
    return mapEntry(shape, (Map.Entry<?, ?>) value, mapper, context);
  }

  private static Object mapSequence(Shape shape, Object sequence, SlotMapper mapper, int context) {
    Object indexed =
        shape instanceof ArrayOf || sequence instanceof RandomAccess
            ? sequence
            : ((List<?>) sequence).toArray();
    int size = indexed instanceof Object[] array ? array.length : ((List<?>) indexed).size();
    List<@Nullable Object> changed = null;
    for (int i = 0; i < size; i++) {
      Object element = elementAt(indexed, i);
      Object result;
      try {
        result = mapAny(shape.element(), element, mapper, context);
      } catch (Misfit misfit) {
        throw misfit.under("[" + i + "]");
      }
      if (changed == null && result != element) {
        changed = new ArrayList<>(size);
        for (int earlier = 0; earlier < i; earlier++) {
          changed.add(elementAt(indexed, earlier));
        }
      }
      if (changed != null && result instanceof Splice splice) {
        changed.addAll(splice.nodes());
      } else if (changed != null) {
        changed.add(result);
      }
    }
    if (changed == null) {
      return sequence;
    }
    return shape instanceof ArrayOf array
        ? changed.toArray(Arrays.copyOf(array.empty(), changed.size()))
        : Containers.list((ListOf) shape, changed.toArray());
  }

  private static @Nullable Object elementAt(Object indexed, int index) {
    return indexed instanceof Object[] array ? array[index] : ((List<?>) indexed).get(index);
  }

  private static Object mapOptional(
      Shape shape, Optional<?> optional, SlotMapper mapper, int context) {
    Object element = optional.orElse(null);
    Object result = mapAny(shape.element(), element, mapper, context);
    if (result instanceof Splice splice) {
      return splice.nodes().isEmpty() ? Optional.empty() : Optional.of(only(splice));
    }
    return result == element ? optional : Optional.ofNullable(result);
  }

  private static Object mapValues(MapOf shape, Map<?, ?> map, SlotMapper mapper, int context) {
    @Nullable Object @Nullable [] values = null;
    int i = 0;
    for (Object value : map.values()) {
      Object result;
      try {
        result = mapOne(shape.element(), value, mapper, context);
      } catch (Misfit misfit) {
        throw misfit.underKey(map.keySet().toArray()[i]);
      }
      if (result != value) {
        values = values == null ? map.values().toArray() : values;
        values[i] = result;
      }
      i++;
    }
    return values == null ? map : Containers.map(shape, map, values);
  }

  private static Object mapEntry(
      Shape shape, Map.Entry<?, ?> entry, SlotMapper mapper, int context) {
    Object key = entry.getKey();
    Object value = entry.getValue();
    String side = ".key";
    try {
      Object newKey = mapOne(shape.key(), key, mapper, context);
      side = ".value";
      Object newValue = mapOne(shape.element(), value, mapper, context);
      return newKey == key && newValue == value
          ? entry
          : new AbstractMap.SimpleImmutableEntry<>(newKey, newValue);
    } catch (Misfit misfit) {
      throw misfit.under(side);
    }
  }

  private static Object only(Splice splice) {
    int count = splice.nodes().size();
    if (count == 1) {
      return splice.nodes().get(0);
    }
    throw new Misfit(
        count == 0
            ? "the child is required; only a list, array or Optional can lose one"
            : "the slot holds one node, not " + count + "; only a list or array takes several");
  }

  /** Returns a replacement or a {@link Splice}, if the slot can hold it. */
  static Object checked(Node slot, @Nullable Object result) {
    if (result instanceof Splice splice) {
      splice.nodes().forEach(node -> checked(slot, node));
      return splice;
    }
    if (result == null || !slot.type().isInstance(result)) {
      throw Misfit.expected(slot.type(), result);
    }
    for (int i = 0; i < slot.bounds().size(); i++) {
      if (!slot.bounds().get(i).isInstance(result)) {
        throw Misfit.expected(slot.bounds().get(i), result);
      }
    }
    return result;
  }
}
