package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The model of where a declared type holds nodes. The runtime has a {@code Shape} with the same
 * cases.
 */
public sealed interface Shape {
  /** Whether it holds nodes of the record's own family. */
  boolean hasChildren();

  /**
   * Data.
   *
   * @param scalar whether its own {@code equals} can never reach a node or an array
   * @param family a family without the supertype, whose nodes it may hold
   */
  record Data(TypeName type, boolean scalar, @Nullable FamilyRef family) implements Shape {
    @Override
    public boolean hasChildren() {
      return false;
    }
  }

  record Node(ClassName type, FamilyRef family, boolean inner, List<ClassName> bounds)
      implements Shape {
    @Override
    public boolean hasChildren() {
      return !inner;
    }
  }

  /**
   * A container; {@code parts} has the shape of its elements, or of a map's or an entry's two
   * sides. For an open type, {@code dataTypes} has the subtypes that are known to hold no nodes.
   */
  record Container(
      Kind kind,
      TypeName type,
      List<Shape> parts,
      @Nullable Calls adapter,
      @Nullable List<TypeName> dataTypes,
      boolean hasChildren)
      implements Shape {
    public enum Kind {
      LIST,
      GUAVA_LIST,
      /** A set, or any collection. */
      COLLECTION,
      GUAVA_SET,
      MAP,
      GUAVA_MAP,
      OPTIONAL,
      ENTRY,
      ARRAY,
      ONE_OF,
      /** Its one part is what its adapter unwraps it to. */
      ADAPTED
    }

    public Container(Kind kind, TypeName type, List<Shape> parts, @Nullable Calls adapter) {
      this(kind, type, parts, adapter, null, parts.stream().anyMatch(Shape::hasChildren));
    }
  }

  /**
   * The methods of an adapter; {@code wrap} takes the form, and perhaps the old value before it.
   */
  record Calls(ClassName owner, String unwrap, String wrap, List<TypeName> wrapParameters) {}

  /** A record or a class that is not a node; {@code key} tells its instantiations apart. */
  record Helper(String key, Product product, boolean hasChildren) implements Shape {}
}
