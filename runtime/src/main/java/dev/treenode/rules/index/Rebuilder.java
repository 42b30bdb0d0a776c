package dev.treenode.rules.index;

import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a node around new children, and finds out whether the index still describes it. It may
 * not, since a constructor may sort, drop or wrap its children, and a factory may return another
 * class.
 */
final class Rebuilder extends ChildMapper {
  private IndexEntry[] entries = IndexEntry.NO_CHILDREN;

  /** The children of omitted entries, which only the node itself knows. */
  private Object[] omitted = {};

  // The last child that was given a replacement.
  private @Nullable Family changedFamily;
  private @Nullable Object changedChild;

  private int next;
  private boolean checking;
  private boolean kept;

  Rebuilder() {
    super(Selection.everything(Edges.ALL));
  }

  Object rebuild(IndexEntry old) {
    entries = old.children;
    next = 0;
    checking = false;
    return mapChildren(old.type(), old.node);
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

  /** Returns the child to name if a rebuild has failed. */
  @Nullable Root lastChanged() {
    return changedFamily == null || changedChild == null
        ? null
        : new Root(changedFamily.typeOf(changedChild), changedChild);
  }

  @Override
  public Object pastLimit(Family family, Object child) {
    int index = next++;
    if (index >= entries.length) {
      return child;
    }
    IndexEntry entry = entries[index];
    if (checking) {
      kept &= child == (entry.isOmitted() ? omitted[index] : entry.node);
      return child;
    } else if (!entry.isOmitted()) {
      if (entry.node != child) {
        changedFamily = family;
        changedChild = child;
      }
      return entry.node;
    } else if (index >= omitted.length) {
      omitted = Arrays.copyOf(omitted, entries.length);
    }
    omitted[index] = child;
    return child;
  }
}
