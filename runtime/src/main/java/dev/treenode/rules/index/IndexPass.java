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
public abstract class IndexPass {
  /** When a node is offered. */
  public enum Order {
    BOTTOM_UP,
    TOP_DOWN,
    ROOT_ONLY
  }

  private final RuleIndex index;
  private final Rebuilder rebuilder = new Rebuilder();

  /** How many more nodes the tree may gain. */
  private long room;

  // These describe the current pass.
  private Order order = Order.BOTTOM_UP;
  private int bit;
  private int sincePass;
  private boolean withPlaces;
  private @Nullable FactoryCall answered;
  private @Nullable Cursor<Object> place;

  /** Prepares passes that may add some number of nodes in all. */
  protected IndexPass(RuleIndex index, long allowedGrowth) {
    this.index = index;
    room = allowedGrowth;
  }

  /** Returns what the rule makes of a node that may be of its class. */
  protected abstract Object offer(NodeType type, Object node, @Nullable Cursor<Object> place);

  /** Returns the error for a tree that has grown too much. */
  protected abstract RuntimeException tooLarge();

  /** Returns the error for a replacement at the greatest depth. */
  protected abstract RuntimeException tooDeep(Root node);

  /** Returns the error for a parent that could not be rebuilt after a change to a child. */
  protected abstract RuntimeException refused(@Nullable Root child, RuntimeException cause);

  /**
   * Runs a pass over the index's tree, and returns the new root.
   *
   * @param bit that of the rule's class
   * @param sincePass the pass before which nothing needs to be offered, or zero
   */
  protected final Object run(Order order, int bit, int sincePass, boolean withPlaces) {
    this.order = order;
    this.bit = bit;
    this.sincePass = sincePass;
    this.withPlaces = withPlaces;
    index.pass++;
    ClassLists lists = order == Order.TOP_DOWN ? index.preOrder : index.postOrder;
    if (order == Order.ROOT_ONLY) {
      if (index.size() > index.thresholds.largeTree()) {
        // The rule may well copy the whole tree, and there must be room for that.
        index.close(index.top);
      }
      place = Cursor.at(null, 0, index.top.root());
      offer(index.top);
      place = null;
    } else if (!withPlaces && hasList(lists)) {
      scan(lists.entries(bit), lists.size(bit));
    } else {
      walk(enter(index.top, 0), 0);
    }
    index.listNewEntries();
    return index.top.node;
  }

  /** Returns whether to use a list, and makes it again if that is worth while. */
  private boolean hasList(ClassLists lists) {
    if (sincePass > 0 && index.size() > index.thresholds.smallTree()) {
      return false;
    } else if ((lists.current & bit) == 0 && index.size() <= index.thresholds.largeTree()) {
      // Most rules are bottom-up, so the other lists in post-order are soon needed too.
      lists.relist(index.top, order == Order.TOP_DOWN ? bit : ~lists.current & ClassBits.ALL);
    }
    return (lists.current & bit) != 0;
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
      } else if (entry.outdated) {
        rebuildUp(lowestOutdated, entry);
        entry = rebuild(entry);
        lowestOutdated = entry.parent;
        if (hasHadItsTurn()) {
          continue;
        }
      }
      Object result = offer(entry.type(), entry.node, null);
      if (result == entry.node) {
        continue;
      } else if (lowestOutdated != null) {
        IndexEntry common = entry.parent;
        while (common != null && !common.outdated) {
          common = common.parent;
        }
        rebuildUp(lowestOutdated, common);
      }
      entry = replace(entry, result);
      // The list lacks the nodes in a replacement, and those that a factory is about to make.
      if (order == Order.TOP_DOWN) {
        index.open(entry);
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
    if (withPlaces) {
      place = Cursor.at(place, entry.rank, entry.root());
    }
    if (order == Order.TOP_DOWN && (entry.own.bits() & bit) != 0) {
      Object node = entry.node;
      NodeType type = entry.type();
      entry = offer(entry);
      if (entry.node != node && depth >= Pass.MAX_REWRITE_DEPTH) {
        throw tooDeep(new Root(type, node));
      } else if (entry.node != node && place != null) {
        place = Cursor.at(place.parent().orElse(null), entry.rank, entry.root());
      }
    }
    index.open(entry);
    return entry;
  }

  private IndexEntry leave(IndexEntry old) {
    boolean outdated = old.outdated;
    IndexEntry entry = outdated ? rebuild(old) : old;
    if (order == Order.BOTTOM_UP
        && (entry.own.bits() & bit) != 0
        && !(outdated && hasHadItsTurn())) {
      entry = offer(entry);
    }
    if (entry.repeated && index.size() > index.thresholds.largeTree()) {
      index.close(entry);
    }
    if (place != null) {
      place = place.parent().orElse(null);
    }
    return entry;
  }

  /** Returns whether the latest rebuild gave a node that a factory picked from below. */
  private boolean hasHadItsTurn() {
    return answered != null && answered.isFromBelow();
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
      answered = rebuilder.factoryCall();
    } catch (RuntimeException e) {
      throw refused(rebuilder.lastChanged(entry), e);
    }
    if (rebuilder.isAsBuilt(entry, node)) {
      entry.node = node;
      return entry;
    }
    // No node has exactly these children, but the new one has probably kept some of them.
    entry.node = new Object();
    return replace(entry, node);
  }

  private IndexEntry offer(IndexEntry entry) {
    Object result = offer(entry.type(), entry.node, place);
    return result == entry.node ? entry : replace(entry, result);
  }

  private IndexEntry replace(IndexEntry old, Object result) {
    room += old.size;
    IndexEntry entry = index.replace(old, old.type().family(), result, room);
    room -= entry.size;
    if (room < 0) {
      throw tooLarge();
    }
    return entry;
  }
}
