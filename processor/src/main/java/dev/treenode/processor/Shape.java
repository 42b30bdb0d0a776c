package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/** Where a declared type holds nodes; the runtime has a {@code Shape} with the same cases. */
sealed interface Shape {
  /** Whether it holds nodes of the record's own family. */
  boolean hasChildren();

  /** Data; {@code plain} if its own {@code equals} can never reach a node or an array. */
  record Data(TypeName type, boolean plain) implements Shape {
    @Override
    public boolean hasChildren() {
      return false;
    }
  }

  record Node(ClassName type, boolean inner, List<ClassName> bounds) implements Shape {
    @Override
    public boolean hasChildren() {
      return !inner;
    }
  }

  /** A container; {@code parts} has the shape of its elements, or of an entry's two sides. */
  record Container(Kind kind, TypeName type, List<Shape> parts, boolean hasChildren)
      implements Shape {
    enum Kind {
      LIST,
      GUAVA_LIST,
      MAP,
      GUAVA_MAP,
      OPTIONAL,
      ENTRY,
      ARRAY,
      ONE_OF
    }

    Container(Kind kind, TypeName type, List<Shape> parts) {
      this(kind, type, parts, parts.stream().anyMatch(Shape::hasChildren));
    }
  }

  /** A record that is not a node; {@code key} tells its instantiations apart. */
  record Helper(String key, Product product, boolean hasChildren) implements Shape {}
}
