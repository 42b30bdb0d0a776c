package dev.treenode.spi;

import org.jspecify.annotations.Nullable;

/** A {@link KeptSearch} that reads the old nodes themselves. Each part's handle is its family. */
public final class NodeSearch extends KeptSearch<Family> {
  private final ChildMapper adder =
      new ChildMapper(Selection.everything(Edges.ALL)) {
        @Override
        public Object pastLimit(Family family, Object child) {
          add(child, family);
          return child;
        }
      };

  /** Creates a search with no parts. */
  public NodeSearch() {}

  /** Adds the nodes in a component as tops of the old tree. */
  void addNodesIn(Shape shape, @Nullable Object value) {
    if (value != null) {
      shape.visit(adder, value, 1);
    }
  }

  @Override
  protected void addChildren(Object node, Family family) {
    adder.mapChildren(family.typeOf(node), node);
  }

  @Override
  protected int width(Object node, Family family) {
    return family.typeOf(node).width(node);
  }

  /**
   * Takes a replacement one node further, level by level, and marks the old subtrees that turn out
   * to be its own. Going down both trees at once keeps each search out of what the other has found.
   *
   * @param replacement a search of the new tree, in which this marks the same subtrees
   * @param part its next part
   * @return whether that part is a new node
   */
  public boolean follow(NodeSearch replacement, Part<Family> part) {
    if (part.isKept() || keepInBoth(replacement, part)) {
      return false;
    }
    for (Part<Family> child = replacement.firstChildOf(part); child != null; child = child.next) {
      keepInBoth(replacement, child);
    }
    return true;
  }

  private boolean keepInBoth(NodeSearch replacement, Part<Family> part) {
    Part<Family> old = amongReached(part.node);
    return old != null && keep(old) && replacement.keep(part);
  }

  /**
   * Returns whether a node is anywhere in the old tree. It cannot be below its own descendants, so
   * the search reads only what the node does not hold.
   */
  boolean contains(Family family, Object wanted) {
    NodeSearch inside = new NodeSearch();
    Part<Family> next = inside.add(wanted, family);
    while (amongReached(wanted) == null) {
      if (next != null) {
        follow(inside, next);
        next = next.next;
      }
      if (!widen()) {
        return false;
      }
    }
    return true;
  }
}
