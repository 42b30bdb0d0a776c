package dev.treenode.rules.index;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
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

  /** A pure rule goes along no longer list than this to find the few entries that are new. */
  private static final int SHORT_LIST = 64;

  /** In a larger tree no list is made again, and entries are closed to save memory. */
  private static final int LARGE_TREE = 1 << 21;

  private final RuleIndex index;
  private final Rebuilder rebuilder = new Rebuilder();

  /** How many more nodes the tree may gain. */
  private long room;

  // These describe the current pass.
  private Order order = Order.BOTTOM_UP;
  private int bit;
  private int sincePass;
  private boolean withPlaces;
  private @Nullable Place place;

  /** Prepares passes that may add some number of nodes in all. */
  protected IndexPass(RuleIndex index, long allowedGrowth) {
    this.index = index;
    room = allowedGrowth;
  }

  /** Returns what the rule makes of a node that may be of its class. */
  protected abstract Object offer(NodeType type, Object node, @Nullable Place place);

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
      if (index.size() > LARGE_TREE) {
        // The rule may well copy the whole tree, and there must be room for that.
        index.close(index.top);
      }
      place = new Place(null, index.top);
      offer(index.top);
      place = null;
    } else if (withPlaces) {
      walk(null, 0, null);
    } else if ((lists.current & bit) != 0 && (sincePass == 0 || lists.size(bit) <= SHORT_LIST)) {
      scan(lists.entries(bit), lists.size(bit));
    } else if (sincePass == 0 && index.size() <= LARGE_TREE) {
      lists.restart(bit);
      walk(null, 0, lists);
    } else {
      walk(null, 0, null);
    }
    return index.top.node;
  }

  /**
   * Goes along a list. The outdated nodes are the ancestors of the last rewrite, and each is rebuilt
   * once the pass is known to have left it.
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
        walk(entry, 0, null);
        return;
      } else if (entry.parent != null && (index.top.bits & ClassBits.NORMALISES) != 0) {
        walk(entry.parent, entry.rank + 1, null);
        return;
      }
      lowestOutdated = entry.parent;
    }
    rebuildUp(lowestOutdated, null);
  }

  /** Goes down and up the tree, from the start or from a child of an entry, and may list it. */
  private void walk(@Nullable IndexEntry from, int firstChild, @Nullable ClassLists lists) {
    IndexEntry entry = from == null ? enter(index.top, 0, lists) : from;
    int depth = 0;
    for (int i = firstChild; entry != null; ) {
      IndexEntry[] children = entry.children;
      while (i < children.length && !children[i].has(bit, sincePass)) {
        i++;
      }
      if (i < children.length) {
        entry = enter(children[i], ++depth, lists);
        i = 0;
      } else {
        entry = leave(entry, lists);
        i = entry.rank + 1;
        entry = entry.parent;
        depth--;
      }
    }
  }

  private IndexEntry enter(IndexEntry old, int depth, @Nullable ClassLists lists) {
    IndexEntry entry = old;
    if (withPlaces) {
      place = new Place(place, entry);
    }
    if (order == Order.TOP_DOWN && (entry.own.bits() & bit) != 0) {
      Object node = entry.node;
      NodeType type = entry.type();
      entry = offer(entry);
      if (entry.node != node && depth >= Pass.MAX_REWRITE_DEPTH) {
        throw tooDeep(new Root(type, node));
      } else if (lists != null) {
        lists.add(entry, bit);
      } else if (place != null) {
        place.type = entry.type();
        place.node = entry.node;
      }
    }
    index.open(entry);
    return entry;
  }

  private IndexEntry leave(IndexEntry old, @Nullable ClassLists lists) {
    IndexEntry entry = old.outdated ? rebuild(old) : old;
    if (order == Order.BOTTOM_UP && (entry.own.bits() & bit) != 0) {
      entry = offer(entry);
      // A replacement's other entries are listed already, or are new and have outdated the list.
      if (lists != null && !old.dropped) {
        lists.add(old, bit);
      }
    }
    if (entry.repeated && index.size() > LARGE_TREE) {
      index.close(entry);
    }
    if (place != null) {
      place = place.parent();
    }
    return entry;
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
