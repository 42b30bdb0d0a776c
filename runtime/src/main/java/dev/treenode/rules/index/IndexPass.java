package dev.treenode.rules.index;

import dev.treenode.spi.FactoryCall;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.walk.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * Runs passes over an index, each for one rule. A pass meets nodes in the order of a plain
 * transform, and leaves out the subtrees that have none for the rule. Nothing here recurses.
 */
public final class IndexPass {
  /** The rule of a pass, and the limits on what it does. */
  public interface Offers {
    /** Returns whether the rule gets a node before its children. */
    boolean isTopDown();

    /** Returns whether the rule needs each node's place. */
    boolean takesPlaces();

    /** Returns what the rule makes of a node that may be of its class. */
    Object offer(NodeType type, Object node, boolean rebuilt, @Nullable Cursor<Object> place);

    /**
     * Does without the index what is left to do for a result that it has not read: the check on
     * growth, and for a top-down rule, the result's children. Returns what goes in its place.
     */
    Object finish(NodeType type, Object match, Object result, @Nullable Cursor<Object> place);

    /** Says that the tree has changed in a way that {@link #finish} is not told of. */
    void loseCount();

    /** Returns the error for a tree that has grown too much. */
    RuntimeException tooLarge();

    /** Returns the error for a replacement at the greatest depth. */
    RuntimeException tooDeep(Root node);

    /** Returns the error for a parent that could not be rebuilt after a change to a child. */
    RuntimeException refused(@Nullable Root child, RuntimeException cause);
  }

  private final RuleIndex index;
  private final Offers rule;
  private final Rebuilder rebuilder = new Rebuilder();

  // These describe the current pass.
  private boolean topDown;
  private int bit;
  private int sincePass;
  private @Nullable Cursor<Object> place;

  /** How many more nodes the tree may gain. */
  private long room;

  /** Prepares the passes of one run. */
  public IndexPass(RuleIndex index, Offers rule) {
    this.index = index;
    this.rule = rule;
  }

  /**
   * Runs a pass over the index's tree, and returns the new root.
   *
   * @param bit that of the rule's class
   * @param sincePass the pass before which nothing needs to be offered, or zero
   * @param maxSize the size that the tree may reach
   */
  public Object run(int bit, int sincePass, long maxSize) {
    topDown = rule.isTopDown();
    this.bit = bit;
    this.sincePass = sincePass;
    room = Math.min(maxSize, Integer.MAX_VALUE) - index.size();
    index.pass++;
    index.nodesRead = 0;
    ClassLists lists = topDown ? index.preOrder : index.postOrder;
    if (rule.takesPlaces() || (sincePass > 0 && index.size() > index.thresholds.smallTree())) {
      walk(enter(index.top, 0), 0);
    } else {
      if ((lists.current & bit) == 0) {
        // Most rules are bottom-up, so the other lists in post-order are soon needed too.
        lists.relist(index.top, topDown ? bit : ~lists.current & ClassBits.ALL);
      }
      scan(lists.entries(bit), lists.size(bit));
    }
    index.listNewEntries();
    return index.top.node;
  }

  /**
   * Goes along a list. The outdated nodes are the ancestors of the last rewrite, and each is
   * rebuilt once the pass is known to have left it.
   */
  private void scan(IndexEntry[] list, int size) {
    IndexEntry lowestOutdated = null;
    for (int i = 0; i < size; i++) {
      IndexEntry entry = list[i];
      if (entry.dropped || entry.pass < sincePass) {
        continue;
      }
      boolean outdated = entry.outdated;
      if (outdated) {
        rebuildUp(lowestOutdated, entry);
        entry = rebuild(entry);
        lowestOutdated = entry.parent;
        if (hasHadItsTurn()) {
          continue;
        }
      }
      Object result = rule.offer(entry.type(), entry.node, outdated, null);
      if (result == entry.node) {
        continue;
      } else if (lowestOutdated != null) {
        IndexEntry common = entry.parent;
        while (common != null && !common.outdated) {
          common = common.parent;
        }
        rebuildUp(lowestOutdated, common);
      }
      entry = replace(entry, entry.node, result);
      // The list lacks the nodes in a replacement, and those that a factory is about to make.
      if (topDown) {
        walk(entry, 0);
        return;
      } else if (entry.parent != null && (index.top.bits & ClassBits.NORMALISES) != 0) {
        walk(entry.parent, entry.rank + 1);
        return;
      }
      lowestOutdated = entry.parent;
    }
    rebuildUp(lowestOutdated, null);
  }

  /** Goes down and up the tree, from one of the children of an entry to the end. */
  private void walk(IndexEntry start, int firstChild) {
    int depth = 0;
    int from = firstChild;
    for (IndexEntry entry = start; entry != null; ) {
      IndexEntry child = entry.childWith(bit, sincePass, from);
      if (child != null) {
        entry = enter(child, ++depth);
        from = 0;
      } else {
        entry = leave(entry);
        from = entry.rank + 1;
        entry = entry.parent;
        depth--;
      }
    }
  }

  private IndexEntry enter(IndexEntry old, int depth) {
    IndexEntry entry = old;
    if (rule.takesPlaces()) {
      place = Cursor.at(place, entry.rank, entry.root());
    }
    if (topDown && (entry.own.bits() & bit) != 0) {
      Object node = entry.node;
      NodeType type = entry.type();
      entry = offer(entry, /* rebuilt= */ false);
      if (entry.node != node && depth >= Pass.MAX_REWRITE_DEPTH) {
        throw rule.tooDeep(new Root(type, node));
      } else if (entry.node != node && place != null && entry.children.length > 0) {
        place = place.replacedBy(entry.node);
      }
    }
    return entry;
  }

  private IndexEntry leave(IndexEntry old) {
    boolean outdated = old.outdated;
    IndexEntry entry = outdated ? rebuild(old) : old;
    if (!topDown && (entry.own.bits() & bit) != 0 && !(outdated && hasHadItsTurn())) {
      entry = offer(entry, outdated);
    }

    if (place != null) {
      place = place.parent().orElse(null);
    }
    return entry;
  }

  /** Returns whether the latest rebuild gave a node that a factory picked from below. */
  private boolean hasHadItsTurn() {
    FactoryCall call = rebuilder.answered;
    return call != null && call.isFromBelow();
  }

  /** Rebuilds a node and those of its ancestors that are below another. */
  private void rebuildUp(@Nullable IndexEntry from, @Nullable IndexEntry end) {
    IndexEntry entry = from;
    while (entry != null && entry != end) {
      entry = rebuild(entry).parent;
    }
  }

  private IndexEntry rebuild(IndexEntry entry) {
    entry.outdated = false;
    Object node;
    try {
      node = rebuilder.rebuild(entry);
    } catch (RuntimeException e) {
      throw rule.refused(rebuilder.lastChanged(entry), e);
    }
    if (rebuilder.isAsBuilt(entry, node)) {
      entry.node = node;
      return entry;
    }
    // The entry now has the children of no node, but the new one has probably kept some of them.
    entry.node = new Object();
    return replace(entry, null, node);
  }

  private IndexEntry offer(IndexEntry entry, boolean rebuilt) {
    Object result = rule.offer(entry.type(), entry.node, rebuilt, place);
    return result == entry.node ? entry : replace(entry, entry.node, result);
  }

  /** Puts what a rule or a constructor made of a node in its place, and returns the new entry. */
  private IndexEntry replace(IndexEntry old, @Nullable Object match, Object result) {
    IndexEntry parent = old.parent;
    int rank = old.rank;
    // A rule that wraps its match has not declined it, and must be offered it again.
    old.pass = index.pass;
    room += old.size;
    IndexEntry entry = entryOf(old, match, result);
    room -= entry.size;
    if (room < 0) {
      throw rule.tooLarge();
    }
    index.put(entry, parent, rank);
    return entry;
  }

  private IndexEntry entryOf(IndexEntry old, @Nullable Object match, Object result) {
    // The commonest results, a child and a leaf, need no read.
    for (int i = 0; i < Math.min(old.children.length, 3); i++) {
      IndexEntry child = old.children[i];
      if (child.node == result) {
        child.parent = null;
        old.drop();
        rule.loseCount();
        return child;
      }
    }
    NodeType type = old.type().family().typeOfReplacement(result);
    if (type == null || type.isLeaf) {
      rule.loseCount();
      return index.leaf(old, type, result, 1);
    }
    // Reading replacements must not cost more than a new index would.
    if (index.intact && index.nodesRead <= index.size() / 4 + index.thresholds.smallTree()) {
      EntryReader reader = new EntryReader(index, old, room);
      IndexEntry entry = reader.read(type, result);
      if (entry != null) {
        return entry;
      } else if (reader.size > room) {
        throw rule.tooLarge();
      }
    }
    if (index.intact || match == null) {
      rule.loseCount();
    }
    index.intact = false;
    Object finished = match == null ? result : rule.finish(old.type(), match, result, place);
    return index.leaf(old, type.family().typeOfReplacement(finished), finished, old.size);
  }
}
