package dev.treenode.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a value that holds no children. Traversals pass it over. Equality and printing still
 * open the containers and nodes in it, since their own {@code equals} and {@code toString} would
 * recurse.
 */
public final class DataShape extends Shape {
  /** Data of any type. */
  public static final DataShape ANY = new DataShape(Object.class);

  /** Data may hold itself many times over, so only a few levels of it are opened in one go. */
  private static final int LEVELS_PER_CONTAINER = Pass.RECURSION_LIMIT / 4;

  private static final Map<Class<?>, Class<?>> BOXES =
      Map.ofEntries(
          Map.entry(boolean.class, Boolean.class),
          Map.entry(byte.class, Byte.class),
          Map.entry(short.class, Short.class),
          Map.entry(char.class, Character.class),
          Map.entry(int.class, Integer.class),
          Map.entry(long.class, Long.class),
          Map.entry(float.class, Float.class),
          Map.entry(double.class, Double.class));

  /** A record whose insides go deeper than this is opened, whether or not it has an array. */
  private static final int LEVELS_SEARCHED = 16;

  private final @Nullable Family family;
  private final @Nullable Function<Object, @Nullable Product> records;

  /** Describes data. */
  public DataShape(Class<?> type) {
    this(type, null, null);
  }

  /**
   * Describes data that may hold nodes of a family without a supertype, and records with arrays in
   * them. {@code records} returns the description of such a record.
   */
  public DataShape(
      Class<?> type,
      @Nullable Family family,
      @Nullable Function<Object, @Nullable Product> records) {
    super(type, List.of());
    this.family = family;
    this.records = records;
  }

  /** A record's own methods take an array by identity, so one that has an array is opened. */
  @Override
  public Shape of(Object value) {
    Shape shape = opened(value);
    return records != null
            && shape instanceof Product
            && !holdsArray(shape, value, 0)
            && !(shape instanceof NodeType)
        ? this
        : shape;
  }

  private boolean holdsArray(Shape shape, Object value, int level) {
    if (shape == this || shape instanceof NodeType) {
      return false;
    } else if (value.getClass().isArray() || level == LEVELS_SEARCHED) {
      return true;
    }
    List<?> parts = shape.parts(value);
    for (int i = 0; i < parts.size(); i++) {
      Object part = parts.get(i);
      if (part != null
          && !(shape.partShape(i) instanceof MetadataShape)
          && holdsArray(opened(part), part, level + 1)) {
        return true;
      }
    }
    return false;
  }

  private Shape opened(Object value) {
    if (value instanceof String || value instanceof Number) {
      return this;
    } else if (value instanceof SelfDescribing node) {
      return node.treeNodeType();
    }
    Product listed = family == null ? null : family.find(value);
    listed = listed == null && records != null ? records.apply(value) : listed;
    if (listed != null) {
      return listed;
    } else if (value instanceof Optional<?>) {
      return new OptionalShape(this);
    } else if (value instanceof Map<?, ?>) {
      return new MapShape(Map.class, this, this, null);
    } else if (value instanceof Map.Entry<?, ?>) {
      return new EntryShape(this, this);
    }
    Shape sequence = SequenceShape.ofData(value, this);
    return sequence == null ? this : sequence;
  }

  @Override
  public @Nullable List<?> pair(Object value, List<?> parts, Object other) {
    return value.equals(other) ? parts : null;
  }

  @Override
  public Object visit(Pass pass, Object value, int depth) {
    return value;
  }

  @Override
  public boolean equalParts(Object a, Object b, Comparison comparison, int depth) {
    Shape shape = of(a);
    if (shape == this) {
      return a.equals(b);
    }
    return depth > comparison.limit
        ? comparison.postpone(shape, a, b)
        : shape.equalParts(a, b, comparison, depth + LEVELS_PER_CONTAINER);
  }

  @Override
  public long hashParts(Object value, Hasher hasher, int depth) {
    Shape shape = of(value);
    if (shape == this) {
      return hasher.scalar(value);
    }
    return depth > hasher.limit
        ? hasher.withoutRecursion(shape, value)
        : shape.hashParts(value, hasher, depth + LEVELS_PER_CONTAINER);
  }

  @Override
  void check(@Nullable Object value) {
    if (value == null
        ? type().isPrimitive()
        : !BOXES.getOrDefault(type(), type()).isInstance(value)) {
      throw Misfit.expected(type(), value);
    }
  }
}
