package dev.treenode.rules.index;

import dev.treenode.spi.Child;
import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.Edges;
import dev.treenode.spi.FactoryCall;
import dev.treenode.spi.Family;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a node around new children, and finds out whether the index still describes it. It may
 * not, since a constructor may sort, drop or wrap its children, and a factory may return another
 * class.
 */
final class Rebuilder extends ChildMapper {
  private IndexEntry[] entries = IndexEntry.NO_CHILDREN;

  /** The children that the constructor was given. */
  private Object[] given = new Object[4];

  private int next;
  private int bits;
  private int size;
  private boolean checking;
  private boolean kept;

  /** The call that gave the result of the latest rebuild, if a factory gave it. */
  @Nullable FactoryCall answered;

  Rebuilder() {
    super(Selection.everything(Edges.ALL));
  }

  /** Sums up an entry's children again, and returns its node rebuilt around theirs. */
  Object rebuild(IndexEntry entry) {
    entries = entry.children;
    if (given.length < entries.length) {
      given = new Object[entries.length];
    }
    next = 0;
    bits = entry.own.bits();
    size = 1;
    checking = false;
    Object node = mapChildren(entry.type(), entry.node);
    answered = factoryCall();
    entry.bits = bits;
    entry.size = size;
    return node;
  }

  /**
   * Returns whether the result of the last rebuild has the class and the children that it should.
   */
  boolean isAsBuilt(IndexEntry old, Object rebuilt) {
    if (rebuilt.getClass() != old.node.getClass()) {
      return false;
    }
    next = 0;
    checking = true;
    kept = true;
    mapChildren(old.type(), rebuilt);
    return kept && next == entries.length;
  }

  /** Returns the child to name after a rebuild has failed: the last that it tried to replace. */
  @Nullable Root lastChanged(IndexEntry entry) {
    List<Child> children = Child.allOf(entry.type(), entry.node, Edges.ALL);
    for (int i = Math.min(next, entries.length) - 1; i >= 0; i--) {
      if (given[i] != children.get(i).node()) {
        return new Root(children.get(i).type(), children.get(i).node());
      }
    }
    return null;
  }

  @Override
  public Object pastLimit(Family family, Object child) {
    int index = next++;
    if (index >= entries.length) {
      return child;
    } else if (checking) {
      kept &= child == given[index];
      return child;
    }
    IndexEntry entry = entries[index];
    bits |= entry.bits;
    size += entry.size;
    Object known = entry.node;
    Object result = entry.isOmitted() ? child : known;
    given[index] = result;
    return result;
  }
}
