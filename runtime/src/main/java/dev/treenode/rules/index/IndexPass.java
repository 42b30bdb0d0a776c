package dev.treenode.rules.index;

import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Stepper;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One rule's pass over an index. It meets nodes in the order of a plain transform, and leaves out
 * the subtrees that have none for the rule.
 */
public abstract class IndexPass {
  /** When a node is offered. */
  public enum Order {
    BOTTOM_UP,
    TOP_DOWN,
    ROOT_ONLY
  }

  private final RuleIndex index;
  private final long bit;
  private final int sincePass;
  private final Order order;

  /** How many more nodes the tree may gain. */
  private long room;

  // The position in the list at which a scan met a rewrite that has yet to be made, and its result.
  private int firedAt;
  private @Nullable Object firedResult;

  /**
   * Prepares a pass.
   *
   * @param bit that of the rule's class
   * @param sincePass the pass before which nothing needs to be offered, or zero
   * @param maxSize the size that the tree must never exceed
   */
  protected IndexPass(RuleIndex index, Order order, long bit, int sincePass, long maxSize) {
    this.index = index;
    this.order = order;
    this.bit = bit;
    this.sincePass = sincePass;
    room = maxSize - index.size();
  }

  /** Returns what the rule makes of a node that may be of its class. */
  protected abstract Object offer(NodeType type, Object node, @Nullable Place place);

  /** Returns the error for a tree that has passed its greatest size. */
  protected abstract RuntimeException tooLarge();

  /** Returns the error for a replacement at the greatest depth. */
  protected abstract RuntimeException tooDeep(Root node);

  /** Runs the pass over the index's tree, and returns the new one. */
  public final Root run(Root tree, boolean withPlaces) {
    index.pass++;
    IndexEntry top = index.top;
    if (order == Order.ROOT_ONLY) {
      top = offer(top, new Place(null, 0, top));
    } else {
      top = withPlaces ? stepThrough(top) : recurse(top, 0);
    }
    Root result = tree.with(top.node);
    index.top = top;
    return result;
  }

  /** Runs the pass by recursion, which is quick but tracks no places for a rule's context. */
  private IndexEntry recurse(IndexEntry start, int depth) {
    // Going down to where a scan stops takes recursion, so the subtree must be shallow.
    if (order == Order.BOTTOM_UP
        && start.listEnd > 0
        && Math.min(start.size, index.list().depth) <= Pass.RECURSION_LIMIT) {
      return scan(start) ? applyFired(start, depth) : start;
    }
    return descend(order == Order.TOP_DOWN ? offer(start, null) : start, 0, null, depth);
  }

  /** Offers the nodes of an unchanged subtree until the rule fires, and returns whether it did. */
  private boolean scan(IndexEntry top) {
    EntryList list = index.list();
    int end = top.listEnd;
    for (int i = list.next(bit, top.listStart, end); i < end; i = list.next(bit, i + 1, end)) {
      IndexEntry entry = list.entries[i];
      Object result = offer(entry.type(), entry.node, null);
      if (result != entry.node) {
        firedAt = i;
        firedResult = result;
        return true;
      }
    }
    return false;
  }

  /** Goes down to where a scan stopped, makes the rewrite there, and carries on to its right. */
  private IndexEntry applyFired(IndexEntry entry, int depth) {
    for (int i = 0; i < entry.children.length; i++) {
      if (entry.children[i].listEnd > firedAt) {
        IndexEntry[] changed = entry.copyOfChildren();
        changed[i] = applyFired(changed[i], depth + 1);
        return descend(entry, i + 1, changed, depth);
      }
    }
    return replace(entry, Objects.requireNonNull(firedResult));
  }

  /** Finishes a node, from one of its children on. */
  private IndexEntry descend(
      IndexEntry entry, int first, IndexEntry @Nullable [] earlier, int depth) {
    IndexEntry[] children = entry.children;
    IndexEntry[] changed = earlier;
    for (int i = first; i < children.length; i++) {
      IndexEntry child = children[i];
      if (child.has(bit, sincePass)) {
        IndexEntry result =
            depth < Pass.RECURSION_LIMIT ? recurse(child, depth + 1) : stepThrough(child);
        if (result != child) {
          changed = changed == null ? entry.copyOfChildren() : changed;
          changed[i] = result;
        }
      }
    }
    return leave(entry, changed, null);
  }

  /** Runs the pass on a stepper, which works at any depth and keeps each node's place. */
  private IndexEntry stepThrough(IndexEntry top) {
    IndexEntry result = top;
    Stepper at = new Stepper(Selection.everything(Edges.ALL)).start(DataShape.ANY, top);
    while (at.next()) {
      IndexEntry entry = (IndexEntry) at.node();
      if (!entry.has(bit, sincePass)) {
        continue;
      }
      Place parent = (Place) at.note(1);
      if (at.isEntering()) {
        Place place = new Place(parent, at.index(), entry);
        at.setNote(place);
        place.entry = order == Order.TOP_DOWN ? offer(entry, place) : entry;
        if (place.entry != entry && at.depth() >= Pass.MAX_REWRITE_DEPTH) {
          throw tooDeep(entry.root());
        }
        for (IndexEntry child : place.entry.children) {
          at.add(DataShape.ANY, child);
        }
      } else {
        Place place = (Place) Objects.requireNonNull(at.note(0));
        result = leave(place.entry, place.changed, place);
        place.changed = null;
        if (result != entry && parent != null) {
          parent.changed = parent.changed == null ? parent.entry.copyOfChildren() : parent.changed;
          parent.changed[at.index()] = result;
        }
      }
    }
    return result;
  }

  private IndexEntry leave(IndexEntry old, IndexEntry @Nullable [] changed, @Nullable Place place) {
    IndexEntry entry = changed == null ? old : rebuild(old, changed);
    return order == Order.BOTTOM_UP ? offer(entry, place) : entry;
  }

  private IndexEntry rebuild(IndexEntry old, IndexEntry[] children) {
    IndexEntry entry = index.rebuild(old, children);
    // What the children gained has been counted, and a constructor may have added more.
    long counted = old.size;
    for (int i = 0; i < children.length; i++) {
      counted += children[i].size - old.children[i].size;
    }
    grow(entry.size - counted);
    return entry;
  }

  private IndexEntry offer(IndexEntry entry, @Nullable Place place) {
    if ((entry.own.bits() & bit) == 0) {
      return entry;
    }
    Object result = offer(entry.type(), entry.node, place);
    return result == entry.node ? entry : replace(entry, result);
  }

  private IndexEntry replace(IndexEntry old, Object result) {
    IndexEntry entry = index.replace(old, result);
    grow(entry.size - old.size);
    // Only a bottom-up rule has been offered the descendant that it returns.
    return order == Order.BOTTOM_UP ? entry : entry.renewed(index.pass);
  }

  private void grow(long nodes) {
    room -= nodes;
    if (room < 0) {
      throw tooLarge();
    }
  }
}
