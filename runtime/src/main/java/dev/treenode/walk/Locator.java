package dev.treenode.walk;

import dev.treenode.TreeException;
import dev.treenode.spi.Child;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import dev.treenode.spi.Stepper;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cursors of a {@link WalkRun}, which skips slots and keeps no path. On request it
 * follows the run through the whole tree, up to the node in question. So a walk that asks for no
 * cursor pays nothing, and one that asks at every node pays for one more traversal. A run that
 * enters every node has the path in its frames, and needs none.
 */
final class Locator {
  /** An enter hook replaced a node, or skipped its children. */
  private record Detour(long number, Object node, boolean skipped) {}

  private final Root root;
  private final @Nullable Predicate<NodeType> isEntered;
  private final Deque<Detour> detours = new ArrayDeque<>(0);
  private @Nullable Stepper stepper;

  /** How many of the nodes that the run enters have been passed. */
  private long count;

  /** Follows a run that enters the types which pass a test; without a test, all nodes. */
  Locator(Root root, @Nullable Predicate<NodeType> isEntered) {
    this.root = root;
    this.isEntered = isEntered;
  }

  void addDetour(long number, Object node, boolean skipped) {
    if (isEntered != null) {
      detours.add(new Detour(number, node, skipped));
    }
  }

  /** Returns the cursor of an open frame. */
  Cursor<?> cursorOf(Frame frame) {
    Cursor<?> cursor = frame.cursor == null ? advanceTo(frame) : frame.cursor;
    if (cursor.node() != frame.node) {
      cursor = cursor.replacedBy(frame.node);
      frame.cursor = cursor;
    }
    return cursor;
  }

  /** Returns which child of the frame above leads to a frame that has just been entered. */
  int childLeadingTo(Frame frame) {
    int levels = cursorOf(frame).depth() - cursorOf(frame.above).depth();
    return cursorAt(Objects.requireNonNull(stepper), levels - 1).ordinal();
  }

  private Cursor<?> advanceTo(Frame target) {
    if (target.above.cursor == null && !target.above.isOutside()) {
      // The ancestors that it passes on the way cannot be found again later.
      Deque<Frame> ancestors = new ArrayDeque<>();
      for (Frame at = target.above; at.cursor == null && !at.isOutside(); at = at.above) {
        ancestors.push(at);
      }
      ancestors.forEach(this::locate);
    }
    return locate(target);
  }

  /** Gives a frame its cursor, once the frame above has one. */
  private Cursor<?> locate(Frame frame) {
    if (isEntered == null) {
      Frame parent = frame.above;
      frame.cursor =
          new Cursor<>(
              parent.isOutside() ? null : cursorOf(parent),
              Math.max(0, parent.childCount - 1),
              null,
              new Root(frame.type, frame.node, root.edges()),
              frame.node != frame.original);
    } else {
      while (count < frame.number) {
        advance(isEntered);
      }
      frame.cursor = cursorAt(Objects.requireNonNull(stepper), 0);
    }
    return frame.cursor;
  }

  /** Goes to the next node that the run enters, and waits before its children. */
  private void advance(Predicate<NodeType> enters) {
    Stepper at = stepper;
    if (at == null) {
      at = Stepper.over(root);
      stepper = at;
    } else if (detours.isEmpty() || detours.getFirst().number != count) {
      at.openChildren();
    } else {
      Detour detour = detours.removeFirst();
      Cursor<?> cursor = cursorAt(at, 0);
      cursor = detour.node == at.node() ? cursor : cursor.replacedBy(detour.node);
      at.setNote(cursor);
      if (!detour.skipped) {
        for (Child child : Child.allOf(cursor.type(), detour.node, root.edges())) {
          at.add(child.slot(), child.node());
        }
      }
    }
    while (at.next()) {
      if (at.isEntering()) {
        Root here = at.root();
        at.setNote(new Cursor<>((Cursor<?>) at.note(1), at.index(), here));
        if (enters.test(here.type())) {
          count++;
          return;
        }
        at.openChildren();
      }
    }
    throw new TreeException("The tree changed while it was being walked");
  }

  private static Cursor<?> cursorAt(Stepper at, int levelsUp) {
    return (Cursor<?>) Objects.requireNonNull(at.note(levelsUp));
  }
}
