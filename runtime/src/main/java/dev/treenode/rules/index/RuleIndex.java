package dev.treenode.rules.index;

import dev.treenode.rules.index.ClassBits.TypeBits;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import org.jspecify.annotations.Nullable;

/**
 * An index that takes a rule to the nodes of its class. For each subtree it records the classes in
 * it, its size, and the pass that made it. An {@link IndexPass} follows the index and keeps it up
 * to date, and one that fails leaves it as it was.
 */
public final class RuleIndex {
  /** A copy has an entry for each path, so a tree that may share a great deal is not copied. */
  private static final int MAX_RELISTED = 1 << 17;

  private final EntryReader reader;
  private @Nullable Rebuilder rebuilder;

  private long rebuilds;

  IndexEntry top;

  /** The number of the latest pass. */
  int pass;

  /** Reads a tree. */
  public RuleIndex(ClassBits classes, Root tree) {
    reader = new EntryReader(classes);
    top = reader.read(tree.type(), tree.node(), null, pass);
  }

  /** Moves on to another tree, and reads only what that does not share with this one. */
  public void follow(Root tree) {
    if (tree.node() != top.node) {
      top = reader.read(tree.type(), tree.node(), top, pass);
    }
  }

  /** Lists the entries again if many have changed, so that passes over all of them can scan. */
  public void relistIfStale() {
    if (rebuilds > top.size / 2 && top.size <= MAX_RELISTED) {
      rebuilds = 0;
      EntryList list = new EntryList(reader.list.classCount);
      IndexEntry copy = list.addCopy(top, 0);
      if (copy != null) {
        top = copy;
        reader.list = list;
      }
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
  public boolean has(long bit, int sincePass) {
    return top.has(bit, sincePass);
  }

  EntryList list() {
    return reader.list;
  }

  /** Returns the entry for what a rule or a constructor made of a subtree. */
  IndexEntry replace(IndexEntry old, Object result) {
    for (int i = 0; i < Math.min(old.children.length, 3); i++) {
      if (old.children[i].node == result) {
        return old.children[i]; // The commonest result of all needs no reading.
      }
    }
    NodeType type = old.type().family().typeOfReplacement(result);
    // What is no node gets as far as its parent, which can name the slot as it refuses it.
    return type == null
        ? new IndexEntry(result, new TypeBits(old.type(), 0), IndexEntry.NO_CHILDREN, 0, 1, pass)
        : reader.read(type, result, old, pass);
  }

  /** Returns the entry for a node that is rebuilt with other children. */
  IndexEntry rebuild(IndexEntry old, IndexEntry[] children) {
    long bits = old.own.bits();
    long size = old.size;
    for (int i = 0; i < children.length; i++) {
      bits |= children[i].bits;
      size += children[i].size - old.children[i].size;
    }
    if (rebuilder == null) {
      rebuilder = new Rebuilder();
    }
    rebuilds++;
    Object node = rebuilder.rebuild(old, children);
    IndexEntry entry = new IndexEntry(node, old.own, children, bits, Math.max(1, size), pass);
    if (rebuilder.isAsBuilt(old, node)) {
      return entry;
    }
    // No node has exactly these children, but the new one has probably kept some of them.
    return replace(new IndexEntry(new Object(), old.own, children, bits, size, pass), node);
  }
}
