package dev.treenode.rules.index;

import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.PerType;
import dev.treenode.spi.Root;
import java.util.List;

/**
 * Gives a bit to each class that a rule takes. Past 31 classes some share a bit, which costs time
 * and nothing else, since a node is tested before it is offered.
 */
public final class ClassBits {
  /** A node type, and the bits of the classes that its nodes may be instances of. */
  record TypeBits(NodeType type, int bits) {}

  static final int COUNT = Integer.SIZE - 1;

  /** The last bit is for the types whose factory may return another class. */
  static final int NORMALISES = 1 << COUNT;

  static final int ALL = ~NORMALISES;

  private final List<Class<?>> classes;
  private final PerType<TypeBits> types = new PerType<>(this::compute);

  /** Numbers some distinct classes. */
  public ClassBits(List<Class<?>> classes) {
    this.classes = classes;
  }

  /** Returns the bit of one of the classes. */
  public int bitOf(Class<?> wanted) {
    return 1 << (classes.indexOf(wanted) % COUNT);
  }

  /** As {@link NodeType#mayBe}, but an open family's record may show that no node can be one. */
  public static boolean mayBe(NodeType type, Class<?> wanted) {
    if (type.family().isOpenAt(type.family().rootType())) {
      new Root(type, type, Edges.ALL).select(wanted).stepsAt(type);
    }
    return type.mayBe(wanted);
  }

  int count() {
    return Math.min(classes.size(), COUNT);
  }

  TypeBits of(NodeType type) {
    return types.get(type);
  }

  private TypeBits compute(NodeType type) {
    int bits = type.normalises() ? NORMALISES : 0;
    for (Class<?> wanted : classes) {
      bits |= mayBe(type, wanted) ? bitOf(wanted) : 0;
    }
    return new TypeBits(type, bits);
  }
}
