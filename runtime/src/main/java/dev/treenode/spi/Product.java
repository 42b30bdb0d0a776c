package dev.treenode.spi;

import dev.treenode.Meta;
import dev.treenode.TreeException;
import org.jspecify.annotations.Nullable;

/** Takes one record class apart and puts it together, without reflection. */
public abstract class Product {
  private final Class<?> type;
  private final String simpleName;
  private final String[] names;
  private final Shape[] shapes;
  private final boolean holdsInnerChildren;
  private final int nesting;

  /** Describes a record; {@code names} has the components' names, with a space between them. */
  protected Product(Class<?> type, String simpleName, String names, Shape... shapes) {
    this.type = type;
    this.simpleName = simpleName;
    this.names = names.split(" ", -1);
    this.shapes = shapes;
    boolean anyInner = false;
    int deepest = 0;
    for (Shape shape : shapes) {
      anyInner |= Shapes.holdsInnerChildren(shape);
      deepest = Math.max(deepest, Shapes.nesting(shape));
    }
    holdsInnerChildren = anyInner;
    nesting = deepest;
  }

  /** Returns the record's class. */
  public final Class<?> type() {
    return type;
  }

  /** Returns the class's name as declared. */
  public final String simpleName() {
    return simpleName;
  }

  /** Returns the number of components, a {@code Meta} included. */
  public final int componentCount() {
    return shapes.length;
  }

  /** Returns a component's name. */
  public final String name(int component) {
    return names[component];
  }

  /** Returns a component's shape. */
  public final Shape shape(int component) {
    return shapes[component];
  }

  /** Returns whether a component is a {@code Meta}, and so not a product element. */
  public final boolean isMeta(int component) {
    return shapes[component].type() == Meta.class;
  }

  /** Returns whether any component can hold a node of another family. */
  public final boolean holdsInnerChildren() {
    return holdsInnerChildren;
  }

  /** Returns the greatest {@link Shapes#nesting} of a component. */
  final int nesting() {
    return nesting;
  }

  /** Calls a component's accessor. Every record with components overrides this. */
  public @Nullable Object get(Object record, int component) {
    throw new IndexOutOfBoundsException(simpleName + " has no components");
  }

  /** Calls the canonical constructor. Every record overrides this; an enum does not. */
  public Object construct(@Nullable Object[] components) {
    throw new TreeException(simpleName + " is an enum, and cannot be constructed");
  }

  /** Calls every accessor. */
  public final @Nullable Object[] components(Object record) {
    @Nullable Object[] values = new Object[shapes.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = get(record, i);
    }
    return values;
  }
}
