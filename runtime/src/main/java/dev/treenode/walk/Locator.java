package dev.treenode.walk;

import dev.treenode.TreeException;
import dev.treenode.spi.Child;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Stepper;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cursors of a walk that skips slots and keeps no path. On request it follows the walk
 * through the whole tree, up to the node in question. So a walk that asks for no cursor pays
 * nothing, and one that asks at every node pays for one more traversal.
 */
final class Locator {
  /** An enter hook replaced a node, or skipped its children. */
  private record Detour(long number, Object node, boolean skipped) {}

  private final Selection entered;
  private final Deque<Detour> detours = new ArrayDeque<>(0);

  /** It waits before the children of the latest node, and each of its notes is a cursor. */
  private final Stepper at;

  /** How many of the nodes that the walk enters have been passed. */
  private long count;

  Locator(Root root, Selection entered) {
    this.entered = entered;
    at = Stepper.over(root);
  }

  void addDetour(long number, Object node, boolean skipped) {
    detours.add(new Detour(number, node, skipped));
  }

  /** Goes on to the node that the walk entered with a number, and returns its cursor. */
  Cursor<?> advanceTo(long number) {
    while (count < number) {
      if (count > 0) {
        openAsTheWalkDid();
      }
      goToNextEntered();
    }
    return (Cursor<?>) Objects.requireNonNull(at.note(0));
  }

  /** Returns the cursor at a depth on the way to the latest node, or null if that is less deep. */
  @Nullable Cursor<?> ancestorAt(int depth) {
    return depth > at.depth() ? null : (Cursor<?>) at.note(at.depth() - depth);
  }

  private void openAsTheWalkDid() {
    if (detours.isEmpty() || detours.getFirst().number != count) {
      at.openChildren();
      return;
    }
    Detour detour = detours.removeFirst();
    Cursor<?> cursor = (Cursor<?>) Objects.requireNonNull(at.note(0));
    cursor = detour.node == at.node() ? cursor : cursor.replacedBy(detour.node);
    at.setNote(cursor);
    if (!detour.skipped) {
      for (Child child : Child.allOf(cursor.type(), detour.node, cursor.subtree().edges())) {
        at.add(child.slot(), child.node());
      }
    }
  }

  private void goToNextEntered() {
    while (at.next()) {
      if (at.isEntering()) {
        Root here = at.root();
        at.setNote(new Cursor<>((Cursor<?>) at.note(1), at.index(), here));
        if ((entered.stepsAt(here.type()) & Selection.ENTER) != 0) {
          count++;
          return;
        }
        at.openChildren();
      }
    }
    throw new TreeException("The tree changed while it was being walked");
  }
}
