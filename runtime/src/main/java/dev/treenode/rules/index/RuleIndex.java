package dev.treenode.rules.index;

import dev.treenode.rules.index.ClassBits.TypeBits;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.util.ArrayList;
import java.util.List;

/**
 * An index that takes a rule to the nodes of its class. For each subtree it records the classes in
 * it, its size, and the last pass that changed it. An {@link IndexPass} follows the index and keeps
 * it up to date. After a pass has failed, the index is of no use.
 *
 * <p>Between passes these hold:
 *
 * <ol>
 *   <li>An entry's node is the one that stands at its place, and no entry is outdated. During a
 *       pass the outdated ones are the ancestors of the latest rewrite.
 *   <li>An entry is <i>open</i>, with an entry for each child and inner child; or <i>closed</i>,
 *       with none; or <i>omitted</i>, which stands for any small subtree with no node of any class.
 *   <li>An entry that is not omitted has one place, which its parent and rank name.
 *   <li>An entry's bits include those of every node below it, and its size is exact up to the
 *       largest {@code int}. Its pass is no earlier than that of any entry below it.
 *   <li>A current list has every entry of its class, in order, and perhaps dropped ones. No class
 *       of a closed entry has a current list.
 * </ol>
 */
public final class RuleIndex {
  final Thresholds thresholds;
  final ClassBits classes;

  final ClassLists postOrder;
  final ClassLists preOrder;

  /** The new entries of the current pass. */
  private final List<IndexEntry> newEntries = new ArrayList<>();

  IndexEntry top;

  /** The number of the latest pass. */
  int pass;

  /** Reads a tree. */
  public RuleIndex(ClassBits classes, Root tree, Thresholds thresholds) {
    this.thresholds = thresholds;
    postOrder = new ClassLists(classes.count(), /* preOrder= */ false);
    preOrder = new ClassLists(classes.count(), /* preOrder= */ true);
    postOrder.current = ClassBits.ALL;
    this.classes = classes;
    top =
        new EntryReader(this, EntryReader.Purpose.WHOLE_TREE, pass).read(tree.type(), tree.node());
  }

  /** Moves on to another tree, and reads only what that does not share with this one. */
  public void follow(Root tree) {
    if (tree.node() != top.node) {
      replace(top, tree.type().family(), tree.node(), Long.MAX_VALUE);
      listNewEntries();
    }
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

  /** Puts what a rule or a constructor made of a subtree in its place, and returns its entry. */
  IndexEntry replace(IndexEntry old, Family family, Object result, long maxSize) {
    IndexEntry parent = old.parent;
    int rank = old.rank;
    // A rule that wraps its match has not declined it, and must be offered it again.
    old.pass = pass;
    IndexEntry entry = entryOf(family, result, old, maxSize);
    entry.pass = pass;
    entry.repeated |= old.repeated;
    if (parent == null) {
      entry.parent = null;
      top = entry;
    } else {
      parent.setChild(rank, entry);
    }
    for (; parent != null && !parent.outdated; parent = parent.parent) {
      parent.outdated = true;
      parent.pass = pass;
    }
    return entry;
  }

  private IndexEntry entryOf(Family family, Object result, IndexEntry old, long maxSize) {
    // The commonest results, a child and a new leaf, need no read.
    for (int i = 0; i < Math.min(old.children.length, 3); i++) {
      IndexEntry child = old.children[i];
      if (child.node == result) {
        child.parent = null;
        old.drop();
        return child;
      }
    }
    NodeType type = family.typeOfReplacement(result);
    if (type != null && type.holds(Edges.ALL)) {
      return new EntryReader(this, EntryReader.Purpose.REPLACEMENT, pass)
          .readInPlaceOf(old, type, result, maxSize);
    }
    // What is no node gets as far as its parent, which can name the slot as it refuses it.
    TypeBits own = type == null ? new TypeBits(old.type(), 0) : classes.of(type);
    IndexEntry leaf = new IndexEntry(result, own, IndexEntry.NO_CHILDREN, own.bits(), 1, pass);
    old.drop();
    listLater(leaf);
    return leaf;
  }

  /** Gives up the lists of some classes, whose entries are closed or may have changed order. */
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

  /** Reads the children of an entry, unless it has them. */
  void open(IndexEntry entry) {
    if (entry.isClosed()) {
      entry.children =
          new EntryReader(this, EntryReader.Purpose.OPENING, entry.pass)
              .read(entry.type(), entry.node)
              .children;
      for (int i = 0; i < entry.children.length; i++) {
        entry.setChild(i, entry.children[i]);
      }
    }
  }

  /** Forgets them again, to save memory. */
  void close(IndexEntry entry) {
    entry.children = IndexEntry.NO_CHILDREN;
    postOrder.discard(entry.bits);
    preOrder.discard(entry.bits);
  }
}
