package dev.treenode.rules.index;

import dev.treenode.rules.index.ClassBits.TypeBits;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Repeats;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.Selection;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tree into index entries, children first. A first read lists the entries as it makes them.
 * The read of a replacement takes over the entries of the subtrees that it has kept.
 */
final class EntryReader extends Pass {
  /** Most nodes are leaves, which a first read need not be told of twice. */
  private static final Selection FIRST_READ =
      Selection.everything(Edges.ALL)
          .changed(steps -> steps < Selection.FIRST_COMPONENT ? Selection.EXIT : steps);

  private final RuleIndex index;

  /** It is null in the first read. */
  private final @Nullable Takeover takeover;

  private final ResultStack<IndexEntry> finished = new ResultStack<>();

  /** The size past which to give up. */
  private final long maxSize;

  /** The nodes so far. */
  long size;

  private final Repeats repeats = new Repeats();

  /** The entry of the node just entered, if it has been taken over. */
  private @Nullable IndexEntry takenOver;

  /** Prepares one read, of a subtree that takes the place of {@code old} if there is one. */
  EntryReader(RuleIndex index, @Nullable IndexEntry old, long maxSize) {
    super(
        old == null ? FIRST_READ : Selection.everything(Edges.ALL),
        Selection.ENTER | Selection.EXIT);
    this.index = index;
    this.maxSize = maxSize;
    takeover = old == null ? null : new Takeover(old, index.thresholds.maxMisses());
  }

  /** Returns a subtree's entry, or null if the read has given up. */
  @Nullable IndexEntry read(NodeType type, Object node) {
    type.visit(this, node, 0);
    if (takeover != null) {
      index.unlist(takeover.finish());
    }
    return isStopped() ? null : finished.get(0);
  }

  @Override
  public Object onEnter(NodeType type, Object node) {
    if (takeover != null) {
      index.nodesRead++;
      takenOver = takeover.enter(type, node);
      size += takenOver == null ? 1 : takenOver.size;
      if (size > maxSize) {
        stop();
      } else if (takenOver != null) {
        skipChildren();
      }
    }
    if (takenOver == null && !type.isLeaf) {
      finished.open();
    }
    return node;
  }

  @Override
  protected Object onExit(NodeType type, Object entered, Object node) {
    if (takenOver != null) {
      finished.add(takenOver);
      takenOver = null;
      return node;
    } else if (takeover != null) {
      takeover.leave();
    }
    TypeBits own = index.classes.of(type);
    if (!type.isLeaf) {
      finished.close(parentEntry(own, node));
    } else {
      boolean omitted = own.bits() == 0 && finished.depth() > 0;
      finished.add(
          omitted
              ? IndexEntry.omitted(1)
              : listed(
                  new IndexEntry(node, own, IndexEntry.NO_CHILDREN, own.bits(), 1, index.pass)));
    }
    return node;
  }

  private IndexEntry parentEntry(TypeBits own, Object node) {
    int width = finished.count();
    IndexEntry[] children = width == 0 ? IndexEntry.NO_CHILDREN : new IndexEntry[width];
    IndexEntry entry = new IndexEntry(node, own, children, own.bits(), 1, index.pass);
    // One loop does all, since the end of each costs a mispredicted branch.
    for (int i = width - 1; i >= 0; i--) {
      IndexEntry child = finished.pop();
      entry.setChild(i, child);
      entry.bits |= child.bits;
      entry.size += child.size;
    }
    if (repeats.sample(node, width * index.thresholds.sampling())) {
      // The entries of a tree that is mostly shared would follow its paths.
      stop();
    }
    if (entry.bits == 0 && entry.size <= index.thresholds.smallSubtree() && finished.depth() > 1) {
      return IndexEntry.omitted(entry.size);
    }
    return listed(entry);
  }

  private IndexEntry listed(IndexEntry entry) {
    if (takeover == null) {
      index.postOrder.add(entry, ClassBits.ALL);
    } else {
      index.listLater(entry);
    }
    return entry;
  }
}
