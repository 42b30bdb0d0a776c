package dev.treenode.rules.index;

import dev.treenode.rules.index.ClassBits.TypeBits;
import dev.treenode.spi.Edges;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Selection;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tree into index entries. Where the tree that it replaces had the same subtree, its entry
 * is taken over.
 */
final class EntryReader extends Pass {
  /** Hashing by identity is slow, so only a long read looks out for shared subtrees. */
  private static final int NODES_BEFORE_SHARING = 1 << 16;

  /**
   * A replacement with more new nodes is only summed up, and left closed, since it may well prove
   * too large.
   */
  private static final int MAX_NEW_ENTRIES = 1 << 20;

  private final RuleIndex index;
  private final @Nullable EntryFinder finder;
  private final int pass;

  /** Whether this is the index's first read, which lists entries as it makes them. */
  boolean lists;

  /** The size past which to give up, and return an entry that has only the size so far. */
  long maxSize = Long.MAX_VALUE;

  /** The finished children of each open node, in order. */
  private IndexEntry[] finished = new IndexEntry[8];

  private int finishedCount;

  // For each open node: where its children start, and its old counterpart.
  private int[] starts = new int[4];
  private IndexEntry[] counterparts = IndexEntry.NO_CHILDREN;
  private int depth;

  private long count;
  private long newEntries;
  private @Nullable IndexEntry found;
  private @Nullable IdentityTable<IndexEntry> large;
  private boolean shares;

  /** Prepares one read, of a subtree that takes the place of {@code old} if there is one. */
  EntryReader(RuleIndex index, @Nullable IndexEntry old, int pass) {
    super(Selection.everything(Edges.ALL), Selection.ENTER | Selection.EXIT);
    this.index = index;
    this.pass = pass;
    finder = old == null ? null : new EntryFinder(old);
  }

  IndexEntry read(NodeType type, Object node) {
    type.visit(this, node, 0);
    index.unlist(finder == null ? 0 : finder.finish());
    return isStopped()
        ? new IndexEntry(node, index.classes.of(type), IndexEntry.NO_CHILDREN, 0, count, pass)
        : finished[0];
  }

  @Override
  protected Object onEnter(NodeType type, Object node) {
    if (finder != null || shares) {
      found = find(node);
      if (found != null) {
        count += found.size - 1;
        skipChildren();
      }
    }
    if (++count > maxSize) {
      stop();
    }
    if (depth == starts.length) {
      starts = Arrays.copyOf(starts, grown(depth));
    }
    starts[depth++] = finishedCount;
    return node;
  }

  /** Returns an entry that spares reading a subtree, or null. */
  private @Nullable IndexEntry find(Object node) {
    IndexEntry known = shares && large != null ? large.get(node) : null;
    if (known == null && finder != null) {
      IndexEntry near = depth == 0 ? finder.top : counterparts[depth - 1];
      int position = depth == 0 ? near.children.length : finishedCount - starts[depth - 1];
      IndexEntry samePlace = position < near.children.length ? near.children[position] : near;
      known = samePlace.node == node ? samePlace : finder.find(node, near);
      if (known == null || known.dropped) {
        if (depth == counterparts.length) {
          counterparts = Arrays.copyOf(counterparts, grown(depth));
        }
        // If a part has been taken from its entry, it is read again down to that part.
        counterparts[depth] =
            known != null ? known : samePlace.children.length == 0 ? near : samePlace;
        return null;
      } else if (finder.keep(known)) {
        return known;
      }
    }
    if (known == null) {
      return null;
    }
    index.unlist(known.bits);
    return known.repeat();
  }

  @Override
  protected Object onExit(NodeType type, Object node) {
    int start = starts[--depth];
    IndexEntry entry = found == null ? newEntry(index.classes.of(type), node, start) : found;
    found = null;
    if (start == finished.length) {
      finished = Arrays.copyOf(finished, grown(start));
    }
    finished[start] = entry;
    finishedCount = start + 1;
    return node;
  }

  private IndexEntry newEntry(TypeBits own, Object node, int start) {
    int bits = own.bits();
    long size = 1;
    for (int i = start; i < finishedCount; i++) {
      bits |= finished[i].bits;
      size += finished[i].size;
    }
    if (bits == 0 && size <= IndexEntry.SMALL && depth > 0) {
      return IndexEntry.omitted((int) size);
    }
    IndexEntry[] children = IndexEntry.NO_CHILDREN;
    if (finder != null && ++newEntries > MAX_NEW_ENTRIES) {
      index.unlist(bits);
    } else if (size > 1) {
      children = new IndexEntry[finishedCount - start];
    }
    IndexEntry entry = new IndexEntry(node, own, children, bits, size, pass);
    for (int i = 0; i < children.length; i++) {
      entry.setChild(i, finished[start + i]);
    }
    if (lists) {
      index.postOrder.add(entry, ClassBits.ALL);
    } else if (finder != null) {
      index.listLater(entry);
    }
    if (count > NODES_BEFORE_SHARING && size > IndexEntry.SMALL) {
      remember(entry, start);
    }
    return entry;
  }

  private static int grown(int length) {
    return length < 64 ? 4 * length + 4 : length + length / 2;
  }

  /**
   * Once a large subtree has been read twice, no other is, so memory follows nodes and not paths.
   */
  private void remember(IndexEntry entry, int start) {
    for (int i = start; i < finishedCount; i++) {
      // Along a chain, one subtree in so many is enough.
      if (finished[i].size / IndexEntry.SMALL == entry.size / IndexEntry.SMALL
          && entry.size < Integer.MAX_VALUE) {
        return;
      }
    }
    if (large == null) {
      large = new IdentityTable<>();
    }
    shares = shares || large.get(entry.node) != null;
    large.put(entry.node, null, entry);
  }
}
