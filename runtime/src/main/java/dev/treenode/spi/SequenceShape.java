package dev.treenode.spi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A collection or an array. Its parts are its elements, in the order of iteration. */
public final class SequenceShape extends Shape {
  private final Shape element;
  private final @Nullable Function<Collection<?>, ?> copier;
  private final Object @Nullable [] emptyArray;

  /** Describes a collection; {@code copier} makes one of a type from outside the JDK. */
  public SequenceShape(Class<?> type, Shape element, @Nullable Function<Collection<?>, ?> copier) {
    this(type, element, copier, null);
  }

  /** Describes an array, by an empty one of the declared type. */
  public SequenceShape(Object[] empty, Shape element) {
    this(empty.getClass(), element, null, empty);
  }

  private SequenceShape(
      Class<?> type,
      Shape element,
      @Nullable Function<Collection<?>, ?> copier,
      Object @Nullable [] emptyArray) {
    super(type, List.of(element));
    this.element = element;
    this.copier = copier;
    this.emptyArray = emptyArray;
  }

  /** Returns the shape of data that is a collection or an array, and null for any other. */
  static @Nullable SequenceShape ofData(Object value, DataShape element) {
    Class<?> type;
    if (value instanceof Collection<?>) {
      type =
          value instanceof List<?>
              ? List.class
              : value instanceof Set<?> ? Set.class : Collection.class;
    } else if (value.getClass().isArray()) {
      type = value instanceof Object[] ? Object[].class : value.getClass();
    } else {
      return null;
    }
    return new SequenceShape(type, element, null);
  }

  @Override
  public List<?> parts(Object value) {
    if (value instanceof List<?> list) {
      return Lists.indexed(list, list.size());
    } else if (value instanceof Collection<?> collection) {
      return Arrays.asList(collection.toArray());
    }
    return Lists.viewOfArray(value);
  }

  @Override
  public Shape partShape(int index) {
    return element;
  }

  @Override
  public Path pathTo(Path outer, List<?> parts, int index) {
    return outer.at(index);
  }

  @Override
  public @Nullable List<?> pair(Object value, List<?> parts, Object other) {
    if (hasOwnEquality()) {
      return value.equals(other) ? parts : null;
    }
    List<?> others = super.pair(value, parts, other);
    if (others == null || isOrdered(value) != isOrdered(other)) {
      return null;
    }
    return isOrdered(value)
        ? others
        : new Pairing(element, element, each -> each).lineUp(parts, others);
  }

  @Override
  public long hashParts(Object value, Hasher hasher, int depth) {
    return hasOwnEquality() ? value.hashCode() : super.hashParts(value, hasher, depth);
  }

  /** In data, only a queue or a multiset itself knows whether its order counts. */
  public boolean hasOwnEquality() {
    return type() == Collection.class && element instanceof DataShape;
  }

  /** Spares a traversal the list of an array's parts. */
  @Override
  public @Nullable Object visit(Pass pass, Object value, int depth) {
    if (!(value instanceof Object[] array)) {
      return super.visit(pass, value, depth);
    }
    @Nullable Object[] changed = null;
    for (int i = 0; i < array.length && !pass.isStopped(); i++) {
      Object result = visitPart(pass, value, i, array[i], depth);
      if (result != array[i]) {
        changed = changed == null ? Arrays.copyOf(array, array.length, Object[].class) : changed;
        changed[i] = result;
      }
    }
    return changed == null ? value : rebuild(value, changed);
  }

  @Override
  public boolean isOrdered(Object value) {
    return type() == List.class || !(value instanceof Set<?>);
  }

  @Override
  Object spliced(Splice splice) {
    return splice;
  }

  @Override
  public Object rebuild(@Nullable Object old, @Nullable Object[] parts) {
    @Nullable Object[] elements = Splice.flatten(parts);
    boolean isSet =
        type() != List.class && (old instanceof Set<?> || Set.class.isAssignableFrom(type()));
    if (type() == List.class || (type() == Collection.class && !isSet)) {
      return Lists.unmodifiable(elements);
    }
    List<@Nullable Object> list = Arrays.asList(elements);
    if (emptyArray != null) {
      return list.toArray(Arrays.copyOf(emptyArray, elements.length));
    }
    if (!isSet) {
      return copier == null ? new ArrayList<>(list) : copier.apply(list);
    }
    Set<?> set = SetsAndMaps.set(type(), old, list, element);
    return copier != null ? copier.apply(set) : SetsAndMaps.finished(type(), old, set);
  }
}
