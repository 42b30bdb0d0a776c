package dev.treenode.rules.index;

import dev.treenode.spi.KeptSearch;
import dev.treenode.spi.NodeType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands the entries of an old subtree over to its replacement, wherever that has kept their nodes.
 * It follows the read of the replacement, and keeps pace with it in the old subtree, so that an
 * edit far below the top is found at once.
 */
final class Takeover extends KeptSearch<IndexEntry> {
  private final IndexEntry top;

  /** For each open node of the read, the old part that stood where its next child stands. */
  private final List<@Nullable Part<IndexEntry>> counterparts = new ArrayList<>();

  private int missesLeft;
  private int lastRank = -1;
  private int keptBits;
  private boolean reordered;
  private boolean topKept;

  Takeover(IndexEntry top, int maxMisses) {
    this.top = top;
    missesLeft = maxMisses;
    counterparts.add(add(top.node, top));
  }

  @Override
  protected void addChildren(Object node, IndexEntry entry) {
    for (IndexEntry child : entry.children) {
      add(child.node, child);
    }
  }

  @Override
  protected int width(Object node, IndexEntry entry) {
    return entry.children.length;
  }

  /** Returns an entry for the next node of the read, or null if the read has to go into it. */
  @Nullable IndexEntry enter(NodeType type, Object node) {
    int depth = counterparts.size() - 1;
    Part<IndexEntry> here = counterparts.get(depth);
    counterparts.set(depth, here == null ? null : here.nextSibling());
    Part<IndexEntry> part =
        here != null && here.handle().node == node
            ? here
            : missesLeft > 0 ? find(type, node) : null;
    if (part != null && keep(part)) {
      noteKept(part.handle());
      return part.handle();
    }
    // An entry has only one place, so what the replacement holds twice is read again.
    missesLeft--;
    Part<IndexEntry> old = part == null ? here : part;
    boolean corresponds = old != null && !old.isKept() && old.node().getClass() == node.getClass();
    counterparts.add(old != null && corresponds ? firstChildOf(old) : null);
    return null;
  }

  /** Follows the read out of a node that it went into. */
  void leave() {
    counterparts.remove(counterparts.size() - 1);
  }

  private void noteKept(IndexEntry entry) {
    // Only the old node's own children are easily seen to be in their old order.
    int rank = entry.parent == top ? entry.rank : Integer.MAX_VALUE;
    reordered |= lastRank >= 0 && (rank == Integer.MAX_VALUE || rank <= lastRank);
    lastRank = rank;
    keptBits |= entry.bits;
    topKept |= entry == top;
    entry.parent = null;
  }

  /** Drops what was not kept, and returns the bits of the entries that may have changed order. */
  int finish() {
    if (!topKept) {
      top.drop();
    }
    return reordered ? keptBits : 0;
  }
}
