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

  /**
   * Returns whether a node is anywhere in the old tree. It cannot be below its own descendants, so
   * those are kept out of the search, which then reads only what the node does not hold.
   */
  boolean contains(Family family, Object wanted) {
    NodeSearch inside = new NodeSearch();
    Part<Family> next = inside.add(wanted, family);
    while (amongReached(wanted) == null) {
      if (next != null) {
        Part<Family> kept = amongReached(next.node);
        if (kept == null || !keep(kept)) {
          for (Part<Family> child = inside.firstChildOf(next); child != null; child = child.next) {
            keepIfReached(child, inside);
          }
        }
        next = next.next;
      }
      if (!widen()) {
        return false;
      }
    }
    return true;
  }

  private void keepIfReached(Part<Family> part, NodeSearch owner) {
    Part<Family> same = amongReached(part.node);
    if (same != null && keep(same)) {
      owner.keep(part);
    }
  }
}
