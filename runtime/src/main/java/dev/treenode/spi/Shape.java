package dev.treenode.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where a declared type holds nodes. Reading children and rebuilding both follow from this. It is a
 * class with final methods, since interface calls on it were a third of the time of a hash.
 */
public abstract sealed class Shape {
  private final Class<?> type;
  private final @Nullable Shape key;
  private final @Nullable Shape element;

  private Shape(Class<?> type, @Nullable Shape key, @Nullable Shape element) {
    this.type = type;
    this.key = key;
    this.element = element;
  }

  /** Returns the erased declared type. */
  public final Class<?> type() {
    return type;
  }

  /** Returns the shape of a container's elements, or of a map's or entry's values. */
  public final Shape element() {
    return element == null ? Data.ANY : element;
  }

  /** Returns the shape of a map's or entry's keys. */
  public final Shape key() {
    return key == null ? Data.ANY : key;
  }

  /** Returns the shape of this particular value, which is never a {@link OneOf}. */
  public final Shape of(Object value) {
    return this instanceof OneOf oneOf ? oneOf.select(value) : this;
  }

  /** Holds no children. */
  public static final class Data extends Shape {
    /** The shape of anything inside data. */
    public static final Shape ANY = new Data(Object.class);

    private Data(Class<?> type) {
      super(type, null, null);
    }
  }

  /** Holds one node. */
  public static final class Node extends Shape {
    private final boolean inner;
    private final List<Class<?>> bounds;

    private Node(Class<?> type, boolean inner, List<Class<?>> bounds) {
      super(type, null, null);
      this.inner = inner;
      this.bounds = bounds;
    }

    /** Returns whether the node is of another family. */
    public boolean inner() {
      return inner;
    }

    /** Returns the other types that the node must be an instance of. */
    public List<Class<?>> bounds() {
      return bounds;
    }
  }

  /** A list. */
  public static final class ListOf extends Shape {
    private final @Nullable UnaryOperator<List<?>> copier;

    /** Describes a list; {@code copier} is needed for a type from outside the JDK. */
    public ListOf(Class<?> type, Shape element, @Nullable UnaryOperator<List<?>> copier) {
      super(type, null, element);
      this.copier = copier;
    }

    /** Returns what makes a list of the declared type, if the runtime cannot. */
    public @Nullable UnaryOperator<List<?>> copier() {
      return copier;
    }
  }

  /** A map with nodes in its values. */
  public static final class MapOf extends Shape {
    private final @Nullable UnaryOperator<Map<?, ?>> copier;

    /** Describes a map; {@code copier} is needed for a type from outside the JDK. */
    public MapOf(Class<?> type, Shape element, @Nullable UnaryOperator<Map<?, ?>> copier) {
      super(type, null, element);
      this.copier = copier;
    }

    /** Returns what makes a map of the declared type, if the runtime cannot. */
    public @Nullable UnaryOperator<Map<?, ?>> copier() {
      return copier;
    }
  }

  /** An array. */
  public static final class ArrayOf extends Shape {
    private final Object[] empty;

    /** Describes an array by an empty one of the declared type. */
    public ArrayOf(Object[] empty, Shape element) {
      super(empty.getClass(), null, element);
      this.empty = empty;
    }

    /** Returns an array of the declared type, to copy from. */
    public Object[] empty() {
      return empty;
    }
  }

  /** An {@link Optional}. */
  public static final class OptionalOf extends Shape {
    /** Describes an {@code Optional}. */
    public OptionalOf(Shape element) {
      super(Optional.class, null, element);
    }
  }

  /** A {@code Map.Entry}. */
  public static final class EntryOf extends Shape {
    /** Describes an entry, which may hold nodes on both sides. */
    public EntryOf(Shape key, Shape element) {
      super(Map.Entry.class, key, element);
    }
  }

  /** A record that holds nodes and is not one. */
  public static final class Helper extends Shape {
    private final Product product;

    /** Describes a helper record. */
    public Helper(Product product) {
      super(product.type(), null, null);
      this.product = product;
    }

    /** Returns what takes the record apart. */
    public Product product() {
      return product;
    }
  }

  /** A sealed interface. A value that is none of the alternatives is data. */
  public static final class OneOf extends Shape {
    private final List<Shape> alternatives;

    private OneOf(Class<?> type, List<Shape> alternatives) {
      super(type, null, null);
      this.alternatives = alternatives;
    }

    /** Returns the shapes of the alternatives that hold nodes. */
    public List<Shape> alternatives() {
      return alternatives;
    }

    private Shape select(Object value) {
      for (int i = 0; i < alternatives.size(); i++) {
        if (alternatives.get(i).type().isInstance(value)) {
          return alternatives.get(i).of(value);
        }
      }
      return Data.ANY;
    }
  }

  /** Returns the shape of data. */
  public static Shape data(Class<?> type) {
    return new Data(type);
  }

  /** Returns the shape of a node of the same family. */
  public static Shape child(Class<?> type, Class<?>... bounds) {
    return new Node(type, false, List.of(bounds));
  }

  /** Returns the shape of a node of another family. */
  public static Shape inner(Class<?> type, Class<?>... bounds) {
    return new Node(type, true, List.of(bounds));
  }

  /** Returns the shape of a sealed interface. */
  public static Shape oneOf(Class<?> type, Shape... alternatives) {
    return new OneOf(type, List.of(alternatives));
  }
}
