package dev.treenode.rules.index;

import dev.treenode.rules.index.ClassBits.TypeBits;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An index that takes a rule to the nodes of its class. For each subtree it records the classes in
 * it, its size, and the last pass that changed it. An {@link IndexPass} follows the index and keeps
 * it up to date.
 *
 * <p>While the index {@linkplain #isIntact() is intact}, these hold between passes:
 *
 * <ol>
 *   <li>Each place in the tree has one entry, whose parent and rank name the place. Only a small
 *       subtree with no node of any class has none: an <i>omitted</i> entry stands for it.
 *   <li>An entry's node is the one at its place. During a pass, the ancestors of the latest rewrite
 *       still have their old nodes, and are marked as <i>outdated</i>.
 *   <li>An entry's bits and size are those of its subtree. Its pass is no earlier than that of any
 *       entry below it.
 *   <li>A current list has every entry of its class, in order, and perhaps some <i>dropped</i>
 *       ones, which a rewrite has put out of the tree.
 * </ol>
 */
public final class RuleIndex {
  final ClassBits classes;
  final Thresholds thresholds;
  final ClassLists postOrder;
  final ClassLists preOrder;

  /** The new entries of the current pass. */
  private final List<IndexEntry> newEntries = new ArrayList<>();

  IndexEntry top;

  /** The number of the latest pass. */
  int pass;

  /** What the replacements of the current pass have cost. */
  long nodesRead;

  boolean intact;

  /** Reads a tree. */
  public RuleIndex(ClassBits classes, Root tree, Thresholds thresholds) {
    this.classes = classes;
    this.thresholds = thresholds;
    postOrder = new ClassLists(classes.count(), /* preOrder= */ false);
    preOrder = new ClassLists(classes.count(), /* preOrder= */ true);
    postOrder.current = ClassBits.ALL;
    IndexEntry entry = new EntryReader(this, null, Long.MAX_VALUE).read(tree.type(), tree.node());
    intact = entry != null;
    top = entry == null ? IndexEntry.omitted(0) : entry;
  }

  /** Moves on to another tree, and reads only what that does not share with this one. */
  public void follow(Root tree) {
    if (tree.node() != top.node) {
      IndexEntry entry =
          new EntryReader(this, top, Integer.MAX_VALUE).read(tree.type(), tree.node());
      intact = entry != null;
      if (entry != null) {
        put(entry, null, 0);
        listNewEntries();
      }
    }
  }

  /**
   * Returns whether the index is still of use. It is not after a pass has failed or has rewritten
   * much of the tree, nor for a tree that has far more paths than objects.
   */
  public boolean isIntact() {
    return intact;
  }

  /** Returns the number of nodes, with a shared subtree counted for each path. */
  public int size() {
    return top.size;
  }

  /** Returns the number of the latest pass. */
  public int pass() {
    return pass;
  }

  /** Returns whether the tree may have a node of a class that was made in or after a pass. */
  public boolean has(int bit, int sincePass) {
    return top.has(bit, sincePass);
  }

  /** Returns an entry for a node whose children, if it has any, are not read. */
  IndexEntry leaf(IndexEntry old, @Nullable NodeType type, Object node, int size) {
    // What is no node gets as far as its parent, which can name the slot as it refuses it.
    TypeBits own = type == null ? new TypeBits(old.type(), 0) : classes.of(type);
    IndexEntry entry = new IndexEntry(node, own, IndexEntry.NO_CHILDREN, own.bits(), size, pass);
    old.drop();
    listLater(entry);
    nodesRead++;
    return entry;
  }

  /** Puts a new or kept entry at a place, and marks its ancestors as outdated. */
  void put(IndexEntry entry, @Nullable IndexEntry parent, int rank) {
    entry.pass = pass;
    if (parent == null) {
      top = entry;
    } else {
      parent.setChild(rank, entry);
    }
    for (IndexEntry above = parent; above != null && !above.outdated; above = above.parent) {
      above.outdated = true;
      above.pass = pass;
    }
  }

  /** Gives up the lists of some classes, whose entries may have changed order. */
  void unlist(int bits) {
    postOrder.current &= ~bits;
    preOrder.current &= ~bits;
  }

  /** Notes a new entry. It is not listed at once, since a pass may be going along its list. */
  void listLater(IndexEntry entry) {
    preOrder.current &= ~entry.own.bits();
    if (newEntries.size() < thresholds.maxInserted()) {
      newEntries.add(entry);
    } else {
      postOrder.current &= ~entry.own.bits();
    }
  }

  void listNewEntries() {
    while (!newEntries.isEmpty()) {
      IndexEntry entry = newEntries.remove(newEntries.size() - 1);
      if (!entry.dropped) {
        // A list that is longer than the tree is mostly dropped entries.
        postOrder.insert(entry, Math.min(top.size, thresholds.maxSearched()));
      }
    }
  }
}
