package dev.treenode.rules.index;

import dev.treenode.rules.index.ClassBits.TypeBits;
import dev.treenode.spi.Edges;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Repeats;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.Selection;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tree into index entries, children first. It makes no entry for a subtree that it can take
 * over from the tree being replaced, or that it has read before in another place.
 */
final class EntryReader extends Pass {
  enum Purpose {
    /** The index's first read, which lists the entries as it makes them. */
    WHOLE_TREE,
    /** The result of a rewrite, whose entries are listed after the pass. */
    REPLACEMENT,
    /** The children of a closed entry, whose classes have no lists. */
    OPENING
  }

  private final RuleIndex index;
  private final Purpose purpose;
  private final int pass;
  private final ResultStack<IndexEntry> finished = new ResultStack<>();
  private @Nullable Takeover takeover;

  /** The nodes so far, with a shared one counted for each path. */
  private long count;

  /** The count past which to give up, and return an entry that has only that size. */
  private long maxCount = Long.MAX_VALUE;

  private int newEntries;

  /** The entry of the node just entered, if it did not have to be read. */
  private @Nullable IndexEntry spared;

  private @Nullable Repeats repeats;

  /** The subtrees that have been read since they were first noticed to repeat. */
  private @Nullable IdentityTable<IndexEntry> read;

  EntryReader(RuleIndex index, Purpose purpose, int pass) {
    super(Selection.everything(Edges.ALL), Selection.ENTER | Selection.EXIT);
    this.index = index;
    this.purpose = purpose;
    this.pass = pass;
  }

  IndexEntry read(NodeType type, Object node) {
    type.visit(this, node, 0);
    return isStopped()
        ? new IndexEntry(node, index.classes.of(type), IndexEntry.NO_CHILDREN, 0, count, pass)
        : finished.get(0);
  }

  /** Reads what takes the place of an old subtree, unless it has more than so many nodes. */
  IndexEntry readInPlaceOf(IndexEntry old, NodeType type, Object node, long maxSize) {
    takeover = new Takeover(old, index.thresholds.maxMisses());
    maxCount = maxSize;
    IndexEntry entry = read(type, node);
    index.unlist(takeover.finish());
    return entry;
  }

  @Override
  public Object onEnter(NodeType type, Object node) {
    if ((takeover != null || read != null) && (spared = spare(node)) != null) {
      count += spared.size;
      skipChildren();
    } else {
      count++;
      finished.open();
    }
    if (count > maxCount) {
      stop();
    }
    return node;
  }

  private @Nullable IndexEntry spare(Object node) {
    IndexEntry earlier = read == null ? null : read.get(node);
    if (earlier == null) {
      return takeover == null ? null : takeover.enter(node);
    }
    index.unlist(earlier.bits);
    return earlier.repeat();
  }

  @Override
  protected Object onExit(NodeType type, Object entered, Object node) {
    if (spared != null) {
      finished.add(spared);
      spared = null;
      return node;
    } else if (takeover != null) {
      takeover.leave();
    }
    finished.close(newEntry(index.classes.of(type), node));
    return node;
  }

  private IndexEntry newEntry(TypeBits own, Object node) {
    int width = finished.count();
    int bits = own.bits();
    long size = 1;
    for (int i = 0; i < width; i++) {
      bits |= finished.get(i).bits;
      size += finished.get(i).size;
    }
    if (bits == 0 && size <= index.thresholds.smallSubtree() && finished.depth() > 1) {
      return IndexEntry.omitted((int) size);
    }
    boolean closed =
        purpose == Purpose.REPLACEMENT && ++newEntries > index.thresholds.maxNewEntries();
    IndexEntry[] children = closed || width == 0 ? IndexEntry.NO_CHILDREN : new IndexEntry[width];
    IndexEntry entry = new IndexEntry(node, own, children, bits, size, pass);
    for (int i = 0; i < children.length; i++) {
      entry.setChild(i, finished.get(i));
    }
    if (closed) {
      index.unlist(bits);
    } else if (purpose == Purpose.WHOLE_TREE) {
      index.postOrder.add(entry, ClassBits.ALL);
    } else if (purpose == Purpose.REPLACEMENT) {
      index.listLater(entry);
    }
    if (read != null) {
      read.put(node, null, entry);
    } else if (size >= index.thresholds.largeSubtree()) {
      noteLarge(entry);
    }
    return entry;
  }

  /** Once large subtrees repeat, none is read twice, so memory follows objects and not paths. */
  private void noteLarge(IndexEntry entry) {
    int unit = index.thresholds.largeSubtree();
    for (int i = 0; i < finished.count(); i++) {
      // Along a chain, one subtree in so many is enough.
      if (finished.get(i).size / unit == entry.size / unit && entry.size < Integer.MAX_VALUE) {
        return;
      }
    }
    repeats = repeats == null ? new Repeats() : repeats;
    repeats.noteLarge(entry.node);
    read = repeats.isRepeating() ? new IdentityTable<>() : null;
  }
}
