package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one declared type are opened by one level, paired with each other and rebuilt.
 * Traversals, equality, hashes, diffs, paths and printing all go through these few methods, so a
 * new kind of container is one new subclass.
 */
public abstract class Shape {
  private final Class<?> type;
  private final List<Shape> declaredParts;
  private final boolean holdsChildren;
  private final boolean holdsInnerChildren;

  Shape(Class<?> type, List<Shape> declaredParts) {
    this.type = type;
    this.declaredParts = declaredParts;
    boolean children = false;
    boolean inner = false;
    for (Shape part : declaredParts) {
      children |= part.holds(Edges.CHILDREN);
      inner |= part.holds(Edges.INNER_CHILDREN);
    }
    holdsChildren = children;
    holdsInnerChildren = inner;
  }

  /** Returns the erased declared type. */
  public final Class<?> type() {
    return type;
  }

  /** Returns every shape that can lie one level inside this one, whatever the value. */
  public final List<Shape> declaredParts() {
    return declaredParts;
  }

  /** Returns whether a value can hold a node at the end of one of these edges. */
  public boolean holds(Edges edges) {
    return (holdsChildren && edges.include(false)) || (holdsInnerChildren && edges.include(true));
  }

  /** Returns this shape, and all that its values can hold at any depth along some edges. */
  public final Set<Shape> reach(Edges edges) {
    Set<Shape> found = new LinkedHashSet<>();
    reaches(
        edges,
        shape -> {
          found.add(shape);
          return false;
        });
    return found;
  }

  /** Offers a test each shape within {@link #reach}, and returns true at the first that passes. */
  final boolean reaches(Edges edges, Predicate<Shape> test) {
    Set<Object> seen = new HashSet<>();
    Deque<Shape> open = new ArrayDeque<>(List.of(this));
    while (!open.isEmpty()) {
      Shape shape = open.remove();
      if (shape instanceof SlotShape slot) {
        if (!slot.holds(edges) || !seen.add(new IdentityPair(slot.family(), slot.type()))) {
          continue;
        }
        open.addAll(slot.candidates());
      } else if (seen.add(shape)) {
        open.addAll(shape.declaredParts());
      } else {
        continue;
      }
      if (test.test(shape)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the shape of one value, where the declared type leaves that open. */
  public Shape of(Object value) {
    return this;
  }

  /** Returns the type of a value that is a node, and null for any other. */
  public @Nullable NodeType nodeTypeOf(Object value) {
    Shape shape = of(value);
    return shape == this ? null : shape.nodeTypeOf(value);
  }

  /** Opens a value by one level. The list has random access, and must not be changed. */
  public List<?> parts(Object value) {
    return List.of();
  }

  /** Returns the shape of one of a value's {@link #parts}. */
  public Shape partShape(int index) {
    return declaredParts.get(0);
  }

  /** Returns the path to one of a value's parts, given the path to the value. */
  public Path pathTo(Path outer, List<?> parts, int index) {
    return outer;
  }

  /**
   * Returns the parts of {@code other}, lined up with those of {@code value}; or null if the two
   * differ in more than their parts.
   */
  public @Nullable List<?> pair(Object value, List<?> parts, Object other) {
    List<?> others = type.isInstance(other) ? parts(other) : null;
    return others != null && others.size() == parts.size() ? others : null;
  }

  /**
   * Returns a value like {@code old}, if there is one, that holds other parts. It may keep the
   * array.
   */
  public Object rebuild(@Nullable Object old, @Nullable Object[] parts) {
    throw new IllegalStateException(type.getName() + " has no parts");
  }

  /** As {@link #rebuild}, for parts from a user, which are checked first. */
  public final Object checkAndRebuild(@Nullable Object old, @Nullable Object[] parts) {
    int i = 0;
    try {
      for (; i < parts.length; i++) {
        partShape(i).check(parts[i]);
      }
      return rebuild(old, parts);
    } catch (Misfit misfit) {
      throw this instanceof Product record && i < parts.length
          ? misfit.under(Path.EMPTY.named(record.name(i))).in(record)
          : new TreeException("Cannot build " + type.getTypeName() + ": " + misfit.getMessage());
    }
  }

  /**
   * Returns the Java call that builds a class or an adapted container, with {@code #0} for its
   * first part and so on. For any other shape it is null.
   */
  public @Nullable String source() {
    return null;
  }

  /** Returns whether the order of a value's parts counts in equality. */
  public boolean isOrdered(Object value) {
    return true;
  }

  /** Returns what {@link #rebuild} gets for a part that is to be deleted or multiplied. */
  Object spliced(Splice splice) {
    return splice.onlyNode();
  }

  /** Returns what to throw for a part that does not fit. Only a node makes a message of it. */
  RuntimeException refusal(Misfit misfit) {
    return misfit;
  }

  /** Takes a pass through the nodes in a value, and rebuilds the value if one is replaced. */
  public @Nullable Object visit(Pass pass, Object value, int depth) {
    @Nullable Object[] changed = visitParts(pass, value, depth);
    return changed == null ? value : rebuild(value, changed);
  }

  /** Returns what a pass makes of a value's parts, or null if it changes none. */
  final @Nullable Object @Nullable [] visitParts(Pass pass, Object value, int depth) {
    List<?> parts = parts(value);
    @Nullable Object[] changed = null;
    for (int i = 0, size = parts.size(); i < size && !pass.isStopped(); i++) {
      Object part = parts.get(i);
      Object result = visitPart(pass, value, i, part, depth);
      if (result != part) {
        changed = changed == null ? parts.toArray() : changed;
        changed[i] = result;
      }
    }
    return changed;
  }

  final @Nullable Object visitPart(
      Pass pass, Object value, int index, @Nullable Object part, int depth) {
    try {
      // A container takes more of the thread's stack than a node, so it counts as two levels.
      Object result = part == null ? null : partShape(index).visit(pass, part, depth + 2);
      return result instanceof Splice splice ? spliced(splice) : result;
    } catch (Misfit misfit) {
      throw refusal(misfit.under(pathTo(Path.EMPTY, parts(value), index)));
    }
  }

  /** Compares two values, either of which may be null. */
  public final boolean equal(
      @Nullable Object a, @Nullable Object b, Comparison comparison, int depth) {
    return a == b || (a != null && b != null && equalParts(a, b, comparison, depth));
  }

  /** Compares two distinct objects. */
  public boolean equalParts(Object a, Object b, Comparison comparison, int depth) {
    List<?> parts = parts(a);
    List<?> others = pair(a, parts, b);
    if (others == null) {
      return false;
    }
    int start = comparison.start();
    for (int i = 0, size = parts.size(); i < size; i++) {
      if (!partShape(i).equal(parts.get(i), others.get(i), comparison, depth + 2)) {
        return false;
      }
    }
    comparison.count(parts.size());
    return comparison.finished(a, start);
  }

  /** Returns a hash that agrees with {@link #equal}. */
  public final long hash(@Nullable Object value, Hasher hasher, int depth) {
    return value == null ? 0 : hashParts(value, hasher, depth);
  }

  /** Hashes a value that is not null. */
  public long hashParts(Object value, Hasher hasher, int depth) {
    List<?> parts = parts(value);
    long hash = parts.size() + 1L;
    boolean ordered = isOrdered(value);
    int start = hasher.start();
    hasher.count(parts.size());
    for (int i = 0, size = parts.size(); i < size; i++) {
      long part = partShape(i).hash(parts.get(i), hasher, depth + 2);
      hash = ordered ? hash * Hasher.FACTOR + part : hash + Hasher.mix(part);
    }
    return hasher.finished(value, start, hash);
  }

  /** Checks a value from a user, down to the elements that erasure would let through. */
  void check(@Nullable Object value) {
    if (value == null) {
      return;
    } else if (!type.isInstance(value)) {
      throw Misfit.expected(type, value);
    }
    List<?> parts = parts(value);
    for (int i = 0; i < parts.size(); i++) {
      try {
        partShape(i).check(parts.get(i));
      } catch (Misfit misfit) {
        throw misfit.under(pathTo(Path.EMPTY, parts, i));
      }
    }
  }
}
