package dev.treenode.walk;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that a walk has entered and not yet left, with their contexts and places.
 *
 * <p>A <i>full</i> walk enters every node and gives each a {@link Frame}. A <i>sparse</i> one
 * enters only the nodes that have a hook, and gives one a frame only if there is something to
 * remember about it. Its frames do not show where a node is, so it asks a {@link Locator}.
 */
final class OpenNodes {
  private final Root root;
  private final OriginScope origins;

  /** What a sparse walk enters; null in a full one. */
  private final @Nullable Selection sparse;

  private @Nullable Locator locator;
  private Frame top;
  private long entered;

  /** Whether the node being entered has no frame yet. It is then {@link #unframedNode}. */
  private boolean unframed;

  private Object unframedNode;
  private NodeType unframedType;

  OpenNodes(Root root, @Nullable Object context, @Nullable Selection sparse, OriginScope origins) {
    this.root = root;
    this.sparse = sparse;
    this.origins = origins;
    unframedNode = root.node();
    unframedType = root.type();
    // This frame hands the root its context.
    top = new Frame(null, 0, root.type(), root.node(), context);
  }

  /** Goes to a node, and works out its context. */
  void enter(NodeType type, Object node) {
    entered++;
    if (sparse == null) {
      top = new Frame(top, entered, type, node, contextOf(top, top.childCount));
    } else if (top.byChild != null || top.number == Frame.IMPLIED) {
      enterByPlace(type, node);
    } else {
      unframed = true;
      unframedNode = node;
      unframedType = type;
    }
  }

  /** Enters a node of a sparse walk whose context depends on where it stands. */
  @SuppressWarnings("ReferenceEquality") // The locator has one cursor for each open place.
  private void enterByPlace(NodeType type, Object node) {
    cursorOf(top);
    Cursor<?> cursor = locator().advanceTo(entered);
    while (top.number == Frame.IMPLIED
        && locator().ancestorAt(cursorOf(top).depth()) != top.cursor) {
      top = top.above;
    }
    int child =
        top.byChild == null
            ? 0
            : Objects.requireNonNull(locator().ancestorAt(cursorOf(top).depth() + 1)).ordinal();
    top = new Frame(top, entered, type, node, contextOf(top, child));
    top.cursor = cursor;
  }

  private @Nullable Object contextOf(Frame parent, int child) {
    @Nullable Object[] table = parent.byChild;
    if (table == null) {
      parent.childCount++;
      return parent.passedDown;
    }
    settleContexts(parent, table, child + 1);
    if (sparse == null) {
      Contexts.dropIfSpent(parent, table);
    }
    return table[child];
  }

  /** Brings a table up to a child. Children that the walk left out still have their turn. */
  private void settleContexts(Frame parent, @Nullable Object[] table, int end) {
    for (; parent.childCount < end; parent.childCount++) {
      origins.moveTo(parent.type, parent.node);
      Contexts.settle(table, parent.childCount);
    }
  }

  /** Returns the current node's frame, which it gets now if it has none. */
  Frame frame() {
    if (unframed) {
      unframed = false;
      top = new Frame(top, entered, unframedType, unframedNode, top.passedDown);
    }
    return top;
  }

  @Nullable Object context() {
    return unframed ? top.passedDown : top.context;
  }

  /** Ends the entering of a node, and returns false if nothing about it has to be remembered. */
  boolean finishEntering(boolean skipsChildren) {
    if (unframed) {
      unframed = false;
      return false;
    } else if (sparse != null && (skipsChildren || top.node != top.original)) {
      locator().addDetour(top.number, top.node, skipsChildren);
    }
    return true;
  }

  /** Comes back to a node after its children, and returns its frame. */
  Frame comeBack() {
    while (top.number == Frame.IMPLIED) {
      top = top.above;
    }
    if (top.byChild != null) {
      settleContexts(top, top.byChild, top.byChild.length);
    }
    return top;
  }

  /** Drops the current node's frame, and gives its later siblings what it has passed on. */
  void leave() {
    Frame left = top;
    top = left.above;
    if (left.passedOn == null) {
      return;
    }
    Cursor<?> parent = sparse == null ? null : cursorOf(left).parent().orElse(null);
    if (parent != null && (top.isOutside() || cursorOf(top).depth() < parent.depth())) {
      top = new Frame(top, Frame.IMPLIED, parent.type(), parent.node(), null);
      top.cursor = parent;
    }
    top.passToRest(left.passedOn.context());
  }

  /** Returns the cursor of an open frame. */
  Cursor<?> cursorOf(Frame frame) {
    if (frame.cursor == null) {
      // A locator cannot go back, so the ancestors get theirs first.
      Deque<Frame> missing = new ArrayDeque<>(2);
      for (Frame at = frame; at.cursor == null && !at.isOutside(); at = at.above) {
        missing.push(at);
      }
      missing.forEach(each -> each.cursor = locate(each));
    }
    Cursor<?> cursor = Objects.requireNonNull(frame.cursor);
    if (cursor.node() != frame.node) {
      cursor = cursor.replacedBy(frame.node);
      frame.cursor = cursor;
    }
    return cursor;
  }

  private Cursor<?> locate(Frame frame) {
    if (sparse != null) {
      return locator().advanceTo(frame.number);
    }
    Frame parent = frame.above;
    return new Cursor<>(
        parent.isOutside() ? null : cursorOf(parent),
        parent.childCount - 1,
        null,
        new Root(frame.type, frame.node, root.edges()),
        frame.node != frame.original);
  }

  private Locator locator() {
    if (locator == null) {
      locator = new Locator(root, Objects.requireNonNull(sparse));
    }
    return locator;
  }
}
