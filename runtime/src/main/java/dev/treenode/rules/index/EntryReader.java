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
 * Reads a tree into index entries. Where an earlier tree had the same subtree, its entry is used
 * again.
 */
final class EntryReader extends Pass {
  /** A subtree up to this size is quicker to read again than to find. */
  private static final int SMALL = 32;

  /** Hashing by identity is slow, so only a long read looks out for shared subtrees. */
  private static final int NODES_BEFORE_SHARING = 1 << 16;

  EntryList list;

  private final ClassBits classes;

  /** The finished children of each open node, in order. */
  private IndexEntry[] finished = new IndexEntry[32];

  private int finishedCount;

  // For each open node: where its children start, the count before it, and its old counterpart.
  private int[] starts = new int[16];
  private long[] counts = new long[16];
  private IndexEntry[] counterparts = new IndexEntry[16];
  private int depth;

  private long count;
  private int pass;
  private @Nullable EntryFinder finder;
  private @Nullable IndexEntry found;
  private @Nullable IdentityTable<IndexEntry> large;
  private boolean shares;

  EntryReader(ClassBits classes) {
    super(Selection.everything(Edges.ALL), Selection.ENTER | Selection.EXIT);
    this.classes = classes;
    list = new EntryList(classes.count());
  }

  /** Returns the entry for a subtree that takes the place of {@code old}, if there was one. */
  IndexEntry read(NodeType type, Object node, @Nullable IndexEntry old, int currentPass) {
    pass = currentPass;
    finder = old == null ? null : new EntryFinder(old);
    count = 0;
    finishedCount = 0;
    depth = 0;
    try {
      type.visit(this, node, 0);
      return finished[0];
    } finally {
      finder = null;
      large = null;
      shares = false;
    }
  }

  @Override
  protected Object onEnter(NodeType type, Object node) {
    if (depth == starts.length) {
      starts = Arrays.copyOf(starts, 2 * depth);
      counts = Arrays.copyOf(counts, 2 * depth);
      counterparts = Arrays.copyOf(counterparts, 2 * depth);
    }
    if (finder != null || shares) {
      found = find(node);
      if (found != null) {
        skipChildren();
      }
    }
    starts[depth] = finishedCount;
    counts[depth++] = count;
    return node;
  }

  private @Nullable IndexEntry find(Object node) {
    IndexEntry known = shares && large != null ? large.get(node) : null;
    if (known != null || finder == null) {
      return known;
    }
    IndexEntry near = depth == 0 ? finder.top : counterparts[depth - 1];
    int position = depth == 0 ? near.children.length : finishedCount - starts[depth - 1];
    IndexEntry samePlace = position < near.children.length ? near.children[position] : near;
    known = samePlace.node == node ? samePlace : finder.find(node, near);
    if (known == null) {
      counterparts[depth] = samePlace.children.length == 0 ? near : samePlace;
    }
    // A rule that wraps its match has not declined it, and must be offered it again.
    return known == finder.top ? finder.top.renewed(pass) : known;
  }

  @Override
  protected Object onExit(NodeType type, Object node) {
    int start = starts[--depth];
    IndexEntry entry = found;
    if (entry == null) {
      entry = newEntry(classes.of(type), node, start, ++count - counts[depth]);
    } else {
      found = null;
      count += entry.size;
    }
    if (start == finished.length) {
      finished = Arrays.copyOf(finished, 2 * start);
    }
    finished[start] = entry;
    finishedCount = start + 1;
    return node;
  }

  private IndexEntry newEntry(TypeBits own, Object node, int start, long size) {
    long bits = own.bits();
    int listed = 0;
    for (int i = start; i < finishedCount; i++) {
      bits |= finished[i].bits;
      listed += finished[i].listEnd - finished[i].listStart;
    }
    if (bits == 0 && size <= SMALL && depth > 0) {
      return IndexEntry.OMITTED;
    }
    IndexEntry[] children = IndexEntry.NO_CHILDREN;
    if (start < finishedCount) {
      children = new IndexEntry[finishedCount - start];
      for (int i = 0; i < children.length; i++) {
        children[i] = finished[start + i];
      }
    }
    IndexEntry entry = new IndexEntry(node, own, children, bits, size, pass);
    if (finder == null && !shares) {
      list.finish(entry, list.size - listed, depth);
    }
    if (count > NODES_BEFORE_SHARING && size > SMALL) {
      remember(entry);
    }
    return entry;
  }

  /**
   * Once a large subtree has been read twice, no other is, so memory follows nodes and not paths.
   */
  private void remember(IndexEntry entry) {
    if (large == null) {
      large = new IdentityTable<>();
    }
    shares = shares || large.get(entry.node) != null;
    large.put(entry.node, null, entry);
  }
}
