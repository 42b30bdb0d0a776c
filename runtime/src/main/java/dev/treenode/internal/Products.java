package dev.treenode.internal;

import dev.treenode.Meta;
import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Shape;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A node as a sequence of values: its components, less its {@link Meta}. */
public final class Products {
  private static final Map<Class<?>, Class<?>> BOXES =
      Map.of(
          boolean.class,
          Boolean.class,
          byte.class,
          Byte.class,
          short.class,
          Short.class,
          char.class,
          Character.class,
          int.class,
          Integer.class,
          long.class,
          Long.class,
          float.class,
          Float.class,
          double.class,
          Double.class);

  private Products() {}

  public static int arity(NodeType type) {
    return type.componentCount() - (type.metaIndex() < 0 ? 0 : 1);
  }

  /** Returns the index of the component that holds a product element. */
  public static int component(NodeType type, int element) {
    if (element < 0 || element >= arity(type)) {
      throw new IndexOutOfBoundsException(
          type.simpleName()
              + " has "
              + arity(type)
              + " product elements, so none at index "
              + element);
    }
    return type.metaIndex() >= 0 && element >= type.metaIndex() ? element + 1 : element;
  }

  public static <R extends @Nullable Object> List<R> map(
      TreeNode<?> node, Function<@Nullable Object, ? extends R> function) {
    NodeType type = node.treeNodeType();
    @Nullable Object[] results = new Object[arity(type)];
    for (int i = 0; i < results.length; i++) {
      results[i] = function.apply(type.get(node, component(type, i)));
    }
    return Containers.unmodifiable(results);
  }

  public static Iterator<@Nullable Object> iterator(TreeNode<?> node) {
    NodeType type = node.treeNodeType();
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < arity(type);
      }

      @Override
      public @Nullable Object next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return type.get(node, component(type, next++));
      }
    };
  }

  public static Meta meta(TreeNode<?> node) {
    NodeType type = node.treeNodeType();
    return type.metaIndex() >= 0 && type.get(node, type.metaIndex()) instanceof Meta meta
        ? meta
        : Meta.NONE;
  }

  @SuppressWarnings("ReferenceEquality") // Every Meta equals every other.
  public static TreeNode<?> withMeta(TreeNode<?> node, Meta meta) {
    NodeType type = node.treeNodeType();
    if (type.metaIndex() < 0) {
      if (meta.sameAs(Meta.NONE)) {
        return node;
      }
      throw new TreeException(
          type.simpleName() + " cannot hold an origin or tags: give it a component of type Meta");
    }
    @Nullable Object[] components = type.components(node);
    if (components[type.metaIndex()] == meta) {
      return node;
    }
    components[type.metaIndex()] = meta;
    return (TreeNode<?>) type.construct(components);
  }

  public static TreeNode<?> makeCopy(TreeNode<?> node, @Nullable Object @Nullable [] elements) {
    NodeType type = node.treeNodeType();
    // Java passes a lone null as the array itself.
    @Nullable Object[] given = elements == null ? new Object[1] : elements;
    if (given.length != arity(type)) {
      throw new TreeException(
          "makeCopy on "
              + type.simpleName()
              + " takes "
              + arity(type)
              + " arguments, but got "
              + given.length);
    }
    if (node instanceof Enum<?>) {
      return node;
    }
    @Nullable Object[] components = new Object[type.componentCount()];
    if (type.metaIndex() >= 0) {
      components[type.metaIndex()] = type.get(node, type.metaIndex());
    }
    for (int i = 0; i < given.length; i++) {
      int component = component(type, i);
      try {
        check(type.shape(component), given[i]);
      } catch (Misfit misfit) {
        throw misfit.under("." + type.name(component)).in(type, " (argument " + i + ")");
      }
      components[component] = given[i];
    }
    return (TreeNode<?>) type.construct(components);
  }

  /** Checks a value against its shape, down to the elements that erasure would let through. */
  private static void check(Shape declared, @Nullable Object value) {
    Class<?> type = declared.type();
    if (value == null
        ? type.isPrimitive()
        : !(type.isPrimitive() ? BOXES.getOrDefault(type, type) : type).isInstance(value)) {
      throw Misfit.expected(type, value);
    }
    Shape shape = value == null ? Shape.Data.ANY : declared.of(value);
    if (shape instanceof Shape.Data) {
      return;
    }
    if (shape instanceof Shape.Node slot) {
      Slots.checked(slot, value);
    } else if (shape instanceof Shape.Helper helper && value != null) {
      for (int i = 0; i < helper.product().componentCount(); i++) {
        checkUnder(
            "." + helper.product().name(i),
            helper.product().shape(i),
            helper.product().get(value, i));
      }
    } else if (value instanceof Optional<?> optional) {
      check(shape.element(), optional.orElse(null));
    } else if (value instanceof Map.Entry<?, ?> entry) {
      checkUnder(".key", shape.key(), entry.getKey());
      checkUnder(".value", shape.element(), entry.getValue());
    } else {
      Object[] elements =
          value instanceof Map<?, ?> map
              ? map.values().toArray()
              : value instanceof List<?> list
                  ? list.toArray()
                  : (Object[]) Objects.requireNonNull(value);
      for (int i = 0; i < elements.length; i++) {
        try {
          check(shape.element(), elements[i]);
        } catch (Misfit misfit) {
          throw misfit.under("[" + i + "]");
        }
      }
    }
  }

  private static void checkUnder(String step, Shape shape, @Nullable Object value) {
    try {
      check(shape, value);
    } catch (Misfit misfit) {
      throw misfit.under(step);
    }
  }
}
