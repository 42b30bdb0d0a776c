package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Describes a record or a class to the engines, as a shape whose parts are its components.
 * Generated code has a subclass for each node and each helper. It supplies the accessors and the
 * constructor, and overrides {@link #visit}, {@link #equalParts} and {@link #hashParts} with
 * straight-line code that does the same more quickly.
 */
public abstract class Product extends Shape {
  private static final AtomicInteger COUNT = new AtomicInteger();

  /** This record's place in the table of each {@link Selection}. */
  final int id = COUNT.getAndIncrement();

  private final String declaredName;
  private final String simpleName;
  private final String[] names;
  private final Shape[] shapes;

  /** Describes a record; {@code names} has the components' names, with a space between them. */
  protected Product(Class<?> type, String declaredName, String names, Shape... shapes) {
    super(type, List.of(shapes));
    this.declaredName = declaredName;
    simpleName =
        declaredName.substring(
            Math.max(declaredName.indexOf('/'), declaredName.lastIndexOf('.')) + 1);
    this.names = names.split(" ", -1);
    this.shapes = shapes;
  }

  /** Returns a small number that no other record has, by which tables can be indexed. */
  public final int id() {
    return id;
  }

  /** Returns the class's whole name in the source, such as {@code com.example/Expr.Add}. */
  public final String declaredName() {
    return declaredName;
  }

  /** Returns the class's name as declared. */
  public final String simpleName() {
    return simpleName;
  }

  /** Returns the number of components, metadata included. */
  public final int componentCount() {
    return shapes.length;
  }

  /** Returns a component's name. */
  public final String name(int component) {
    return names[component];
  }

  @Override
  public final Shape partShape(int component) {
    return shapes[component];
  }

  /** Returns whether a component is metadata, and so not a product element. */
  public final boolean isMetadata(int component) {
    return shapes[component] instanceof MetadataShape;
  }

  /** Calls a component's accessor. Every record with components overrides this. */
  public @Nullable Object get(Object record, int component) {
    throw new IndexOutOfBoundsException(simpleName + " has no components");
  }

  /** Calls the constructor or factory. A node's factory may return a node of another type. */
  public Object construct(@Nullable Object[] components) {
    throw new TreeException(
        simpleName
            + (Enum.class.isAssignableFrom(type())
                ? " is an enum, and cannot be constructed"
                : " cannot be constructed, as it has no @Rebuild method"));
  }

  /** Returns whether this is abstract, so that its values are of generated or unknown classes. */
  public boolean coversSubclasses() {
    return false;
  }

  /** Returns whether a factory builds this, and so may give other components than it was given. */
  public boolean hasFactory() {
    return false;
  }

  /** Returns whether this is a leaf class that is never opened, and has its own {@code equals}. */
  public boolean isOpaque() {
    return false;
  }

  /** Returns whether this is a record of data with a {@code toString} of the user's. */
  public boolean hasOwnText() {
    return false;
  }

  final boolean describes(Object value) {
    return value.getClass() == type() || (coversSubclasses() && type().isInstance(value));
  }

  /** Refuses an instance of a subclass, whose own fields would be missed and lost. */
  public static void requireExact(Class<?> type, Object value) {
    if (value.getClass() != type) {
      throw new TreeException(
          value.getClass().getName()
              + " extends "
              + type.getName()
              + ", but has no generated code, so its own fields would be lost. Seal the class, or list the subclass in cases.");
    }
  }

  /** Calls every accessor. */
  public final @Nullable Object[] components(Object record) {
    @Nullable Object[] values = new Object[shapes.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = get(record, i);
    }
    return values;
  }

  @Override
  public final List<?> parts(Object record) {
    return Arrays.asList(components(record));
  }

  @Override
  public final Path pathTo(Path outer, List<?> parts, int component) {
    return outer.named(names[component]);
  }

  /** Pairs metadata with itself, so that it never differs. */
  @Override
  public final @Nullable List<?> pair(Object record, List<?> parts, Object other) {
    if ((record instanceof Enum<?> || isOpaque()) ? !record.equals(other) : !describes(other)) {
      return null;
    }
    @Nullable Object[] others = new Object[shapes.length];
    for (int i = 0; i < others.length; i++) {
      others[i] = isMetadata(i) ? parts.get(i) : get(other, i);
    }
    return Arrays.asList(others);
  }

  @Override
  public final Object rebuild(@Nullable Object old, @Nullable Object[] components) {
    return construct(components);
  }

  @Override
  public long hashParts(Object record, Hasher hasher, int depth) {
    long hash =
        (record instanceof Enum<?> || isOpaque()) ? hasher.scalar(record) : simpleName.hashCode();
    int start = hasher.start();
    for (int i = 0; i < shapes.length; i++) {
      if (!isMetadata(i)) {
        hash = hash * Hasher.FACTOR + shapes[i].hash(get(record, i), hasher, depth + 1);
      }
    }
    return hasher.finished(record, start, hash);
  }

  /** Returns what became of a child that has a component to itself, if it fits there. */
  protected final @Nullable Object fit(
      Object record,
      int component,
      Class<?> slot,
      @Nullable Object before,
      @Nullable Object after) {
    return after == before || slot.isInstance(after)
        ? after
        : fitSlowly(record, component, Objects.requireNonNull(before), after);
  }

  private Object fitSlowly(Object record, int component, Object before, @Nullable Object after) {
    try {
      Object result = ((SlotShape) shapes[component]).checked(before, after);
      return result instanceof Splice splice ? splice.onlyNode() : result;
    } catch (Misfit misfit) {
      misfit.under(Path.EMPTY.named(names[component]));
      throw refusal(after instanceof Splice ? misfit : counted(misfit, record, component));
    }
  }

  /** Adds the child's number to an error, where it has one. */
  Misfit counted(Misfit misfit, Object record, int component) {
    return misfit;
  }

  /** Puts a changed element in the copy of a list of nodes, which the first change makes. */
  public final Object[] changeElement(
      int component, List<?> list, Object @Nullable [] copy, int index, @Nullable Object changed) {
    Object[] elements = copy == null ? list.toArray() : copy;
    try {
      elements[index] =
          ((SlotShape) shapes[component].partShape(index)).checked(elements[index], changed);
    } catch (Misfit misfit) {
      throw refusal(misfit.under(Path.EMPTY.named(names[component]).at(index)));
    }
    return elements;
  }

  /** Returns an {@code Optional} component with what became of its node. */
  public final Object changeOptional(int component, Optional<?> old, @Nullable Object changed) {
    Shape shape = shapes[component];
    try {
      Object result = ((SlotShape) shape.partShape(0)).checked(old.get(), changed);
      return shape.rebuild(
          old, new Object[] {result instanceof Splice splice ? shape.spliced(splice) : result});
    } catch (Misfit misfit) {
      throw refusal(misfit.under(Path.EMPTY.named(names[component])));
    }
  }

  /** Visits a component through its shape, which the JIT can inline if it is a constant. */
  public final @Nullable Object visitComponent(
      int component, Shape shape, Pass pass, @Nullable Object value, int depth) {
    try {
      Object result = value == null ? null : shape.visit(pass, value, depth + 1);
      return result instanceof Splice splice ? splice.onlyNode() : result;
    } catch (Misfit misfit) {
      throw refusal(misfit.under(Path.EMPTY.named(names[component])));
    }
  }
}
