package dev.treenode.grammar;

import dev.treenode.TreeException;
import dev.treenode.spi.AdaptedShape;
import dev.treenode.spi.ChoiceShape;
import dev.treenode.spi.EntryShape;
import dev.treenode.spi.MapShape;
import dev.treenode.spi.MetadataShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OptionalShape;
import dev.treenode.spi.Product;
import dev.treenode.spi.SequenceShape;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says what the values of one declared type hold, takes them apart by one level, and builds them.
 * It reads the description that traversals use, so the two always agree.
 */
public final class ValueShape {
  private static final Pattern PLACEHOLDER = Pattern.compile("#(\\d+)");

  /** What a shape describes. */
  public enum Kind {
    /** A place for one node, which is one of its {@link ValueShape#choices}. */
    SLOT,
    /** A class of node, whose parts are its components. */
    NODE,
    /** A record or class that is not a node, whose parts are its components. */
    HELPER,
    /** A type whose values are one of its {@link ValueShape#choices}, or else data. */
    CHOICE,
    /** A list, an array or a {@code Collection}, whose parts are its elements. */
    LIST,
    /** A set, whose parts are its elements. */
    SET,
    /** A map, whose parts are its entries. */
    MAP,
    /** A {@code Map.Entry}, whose parts are its key and its value. */
    ENTRY,
    /** An {@code Optional}, with one part or none. */
    OPTIONAL,
    /** A container with an adapter, whose one part is the form that it unwraps to. */
    ADAPTED,
    /** A value that holds no children, and has no parts. */
    DATA,
    /** As data, but left out of equality and printing. */
    METADATA
  }

  /**
   * A component of a node or a helper.
   *
   * @param name its name as declared
   * @param shape the shape of its declared type
   */
  public record Component(String name, ValueShape shape) {}

  private final Shape shape;
  private final Kind kind;

  ValueShape(Shape shape) {
    this.shape = shape;
    kind = kindOf(shape);
  }

  private static Kind kindOf(Shape shape) {
    if (shape instanceof Product) {
      return shape instanceof NodeType ? Kind.NODE : Kind.HELPER;
    } else if (shape instanceof SlotShape) {
      return Kind.SLOT;
    } else if (shape instanceof ChoiceShape) {
      return Kind.CHOICE;
    } else if (shape instanceof SequenceShape) {
      return Set.class.isAssignableFrom(shape.type()) ? Kind.SET : Kind.LIST;
    } else if (shape instanceof MapShape) {
      return Kind.MAP;
    } else if (shape instanceof EntryShape) {
      return Kind.ENTRY;
    } else if (shape instanceof OptionalShape) {
      return Kind.OPTIONAL;
    } else if (shape instanceof AdaptedShape) {
      return Kind.ADAPTED;
    }
    return shape instanceof MetadataShape ? Kind.METADATA : Kind.DATA;
  }

  /** Returns what this describes. */
  public Kind kind() {
    return kind;
  }

  /** Returns the declared type, without its type arguments. */
  public Class<?> type() {
    return shape.type();
  }

  /** Returns the components of a node or a helper, metadata included, and otherwise nothing. */
  public List<Component> components() {
    return shape instanceof Product record
        ? IntStream.range(0, record.componentCount())
            .mapToObj(i -> new Component(record.name(i), partShape(i)))
            .toList()
        : List.of();
  }

  /** Returns the shapes one level inside: each component's, or the one that all elements have. */
  public List<ValueShape> contents() {
    return kind == Kind.CHOICE ? List.of() : wrap(shape.declaredParts());
  }

  /**
   * Returns the listed node classes that fit a slot, or a choice's alternatives that hold nodes.
   * They are in the order of their names. Other kinds have none.
   */
  public List<ValueShape> choices() {
    List<? extends Shape> choices =
        shape instanceof SlotShape slot
            ? slot.family().types().stream().filter(node -> takes(node.type())).toList()
            : kind == Kind.CHOICE ? shape.declaredParts() : List.of();
    return wrap(choices).stream()
        .sorted(Comparator.comparing(each -> each.type().getName()))
        .toList();
  }

  private static List<ValueShape> wrap(List<? extends Shape> shapes) {
    return shapes.stream().map(ValueShape::new).toList();
  }

  /** Returns whether the instances of a class fit this type, and a slot's further bounds. */
  public boolean takes(Class<?> type) {
    return type().isAssignableFrom(type)
        && (!(shape instanceof SlotShape slot)
            || slot.bounds().stream().allMatch(bound -> bound.isAssignableFrom(type)));
  }

  /** Returns whether this is a slot that may hold nodes besides its {@link #choices}. */
  public boolean isOpen() {
    return shape instanceof SlotShape slot && slot.family().isOpenAt(type());
  }

  /** Returns whether this is a slot for inner children, which are of another family. */
  public boolean isInner() {
    return shape instanceof SlotShape slot && slot.isInner();
  }

  /** Returns whether this is a leaf class that cannot be opened or built. */
  public boolean isOpaque() {
    return shape instanceof Product leaf && leaf.isOpaque();
  }

  /**
   * Returns the shape of one value: its node class in a slot, listed or not, and its alternative in
   * a choice. Other kinds return themselves.
   */
  public ValueShape of(Object value) {
    if (shape instanceof SlotShape slot) {
      return new ValueShape(slot.nodeTypeOf(required(value)));
    } else if (kind != Kind.CHOICE) {
      return this;
    }
    Shape alternative = shape.of(required(value));
    return new ValueShape(alternative).of(value);
  }

  /** Takes a value apart by one level. For a slot or a choice, call this on {@link #of}. */
  public List<@Nullable Object> parts(Object value) {
    requireOneShape();
    return kind == Kind.DATA || kind == Kind.METADATA
        ? List.of()
        : Collections.unmodifiableList(shape.parts(required(value)));
  }

  /** Returns the shape of the part at an index of {@link #parts}. */
  public ValueShape partShape(int index) {
    requireOneShape();
    return new ValueShape(shape.partShape(index));
  }

  /**
   * Builds a value from its {@link #parts}, as a rewrite would. A node's factory may return another
   * class, and what a constructor throws is passed on.
   *
   * @throws TreeException if a part does not fit, or for data, an enum or an opaque leaf
   */
  public Object build(List<? extends @Nullable Object> parts) {
    return rebuild(null, parts);
  }

  /** As {@link #build}, keeping what an old value has beside its parts, such as a comparator. */
  public Object rebuild(@Nullable Object old, List<? extends @Nullable Object> parts) {
    requireOneShape();
    int count = parts.size();
    boolean fits =
        switch (kind) {
          case DATA, METADATA -> throw new TreeException(this + " is data, and cannot be built");
          case LIST, SET, MAP -> true;
          case OPTIONAL -> count <= 1;
          default -> count == shape.declaredParts().size();
        };
    if (!fits) {
      throw new TreeException(
          "Cannot build " + this + " from " + count + (count == 1 ? " part" : " parts"));
    }
    return shape.checkAndRebuild(
        old == null ? null : required(old),
        parts.toArray(new Object[kind == Kind.OPTIONAL ? 1 : count]));
  }

  /**
   * Returns the Java expression that builds a value, given one for each part. It is present for a
   * class, for a record with a factory and for an adapted container, whose calls are the user's.
   */
  public Optional<String> source(List<String> parts) {
    return Optional.ofNullable(shape.source())
        .map(PLACEHOLDER::matcher)
        .map(
            call ->
                call.replaceAll(
                    part -> Matcher.quoteReplacement(parts.get(Integer.parseInt(part.group(1))))));
  }

  private Object required(Object value) {
    if (!takes(Objects.requireNonNull(value, "value").getClass())) {
      throw new TreeException("Expected " + this + ", but got " + value.getClass().getName());
    }
    return value;
  }

  private void requireOneShape() {
    if (kind == Kind.SLOT || kind == Kind.CHOICE) {
      throw new TreeException(
          this + " stands for several classes: use of(value), or one of its choices()");
    }
  }

  /** Returns whether the other describes the same class, or the same place in one. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ValueShape that && shape == that.shape;
  }

  @Override
  public int hashCode() {
    return shape.hashCode();
  }

  /** Returns the type much as it was declared, such as {@code List<Expr>}. */
  @Override
  public String toString() {
    String name = type().getTypeName().replaceAll(".*[.$]", "");
    if (shape instanceof Product || contents().isEmpty() || type().isArray()) {
      return name;
    }
    return (kind == Kind.MAP ? partShape(0) : this)
        .contents().stream()
            .map(ValueShape::toString)
            .collect(Collectors.joining(", ", name + "<", ">"));
  }
}
