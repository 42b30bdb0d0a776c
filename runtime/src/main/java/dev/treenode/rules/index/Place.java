package dev.treenode.rules.index;

import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a pass is: a node as the pass went into it, and the way back up to the root. A place keeps
 * its answers, so that asking at every node costs no more than the pass itself.
 */
public final class Place {
  /** The nearest place at or above this one whose node is of a class, and earlier such answers. */
  private record Nearest(Class<?> wanted, @Nullable Place place, @Nullable Nearest earlier) {}

  private final @Nullable Place parent;
  private final int rank;
  private final int depth;
  private @Nullable List<Child> children;
  private @Nullable Nearest nearest;

  // An entry changes, and a rule may keep its place for longer.
  NodeType type;
  Object node;

  Place(@Nullable Place parent, IndexEntry entry) {
    this.parent = parent;
    rank = entry.rank;
    type = entry.type();
    node = entry.node;
    depth = parent == null ? 0 : parent.depth + 1;
  }

  /** Returns the node. */
  public Object node() {
    return node;
  }

  /** Returns the node's family. */
  public Family family() {
    return type.family();
  }

  /** Returns the parent's place, or null at the root. */
  public @Nullable Place parent() {
    return parent;
  }

  /** Returns the number of ancestors. */
  public int depth() {
    return depth;
  }

  /** Returns the way from the parent to here. */
  public Path slot() {
    if (parent == null) {
      return Path.EMPTY;
    } else if (parent.children == null) {
      parent.children = Child.allOf(parent.type, parent.node(), Edges.ALL);
    }
    return parent.children.get(rank).path();
  }

  /** Returns the place of the nearest ancestor that is an instance of a class, or null. */
  public @Nullable Place enclosing(Class<?> wanted) {
    Place end = parent;
    Nearest known = null;
    while (end != null && !wanted.isInstance(end.node()) && (known = end.known(wanted)) == null) {
      end = end.parent;
    }
    Place answer = known == null ? end : known.place;
    for (Place passed = parent; passed != null && passed != end; passed = passed.parent) {
      passed.nearest = new Nearest(wanted, answer, passed.nearest);
    }
    return answer;
  }

  private @Nullable Nearest known(Class<?> wanted) {
    Nearest each = nearest;
    while (each != null && each.wanted != wanted) {
      each = each.earlier;
    }
    return each;
  }
}
