package dev.treenode.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where a declared type holds nodes. Reading children and rebuilding both follow from this. */
public sealed interface Shape {
  /** Returns the erased declared type. */
  Class<?> type();

  /** Returns the shape of a container's elements, or of a map's or entry's values. */
  default Shape element() {
    return Data.ANY;
  }

  /** Returns the shape of a map's or entry's keys. */
  default Shape key() {
    return Data.ANY;
  }

  /** Returns the shape of this particular value, which is never a {@link OneOf}. */
  default Shape of(Object value) {
    return this;
  }

  /** Holds no children. */
  record Data(Class<?> type) implements Shape {
    /** The shape of anything inside data. */
    public static final Shape ANY = new Data(Object.class);
  }

  /**
   * Holds one node, of another family if {@code inner}. It must also be an instance of each of the
   * {@code bounds}.
   */
  record Node(Class<?> type, boolean inner, List<Class<?>> bounds) implements Shape {}

  /** A list; {@code copier} is needed for a type from outside the JDK. */
  record ListOf(Class<?> type, Shape element, @Nullable UnaryOperator<List<?>> copier)
      implements Shape {}

  /** A map with nodes in its values; {@code copier} is needed for a type from outside the JDK. */
  record MapOf(Class<?> type, Shape element, @Nullable UnaryOperator<Map<?, ?>> copier)
      implements Shape {}

  /** An array; {@code empty} is one of the declared type, to copy from. */
  @SuppressWarnings("ArrayRecordComponent") // It has no elements to change.
  record ArrayOf(Object[] empty, Shape element) implements Shape {
    @Override
    public Class<?> type() {
      return empty.getClass();
    }
  }

  /** An {@link Optional}. */
  record OptionalOf(Shape element) implements Shape {
    @Override
    public Class<?> type() {
      return Optional.class;
    }
  }

  /** A {@code Map.Entry}, which may hold nodes on both sides. */
  record EntryOf(Shape key, Shape element) implements Shape {
    @Override
    public Class<?> type() {
      return Map.Entry.class;
    }
  }

  /** A record that holds nodes and is not one. */
  record Helper(Product product) implements Shape {
    @Override
    public Class<?> type() {
      return product.type();
    }
  }

  /** A sealed interface. A value that is none of the alternatives is data. */
  record OneOf(Class<?> type, List<Shape> alternatives) implements Shape {
    @Override
    public Shape of(Object value) {
      for (int i = 0; i < alternatives.size(); i++) {
        if (alternatives.get(i).type().isInstance(value)) {
          return alternatives.get(i).of(value);
        }
      }
      return Data.ANY;
    }
  }

  /** Returns the shape of data. */
  static Shape data(Class<?> type) {
    return new Data(type);
  }

  /** Returns the shape of a node of the same family. */
  static Shape child(Class<?> type, Class<?>... bounds) {
    return new Node(type, false, List.of(bounds));
  }

  /** Returns the shape of a node of another family. */
  static Shape inner(Class<?> type, Class<?>... bounds) {
    return new Node(type, true, List.of(bounds));
  }

  /** Returns the shape of a sealed interface. */
  static Shape oneOf(Class<?> type, Shape... alternatives) {
    return new OneOf(type, List.of(alternatives));
  }
}
