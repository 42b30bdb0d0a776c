package dev.treenode.search;

import dev.treenode.Slot;
import dev.treenode.spi.Child;
import dev.treenode.spi.SlotShape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Goes once through each combination of choices for a member's children, while the choices grow. It
 * takes in one new choice for one child, and combines that with all that the others have taken in,
 * as an odometer does.
 */
final class Bindings {
  /** Says which children a rule looks into, at one level below its node. */
  interface Level {
    Level ALL = (parent, child) -> true;

    boolean looksInto(Object parent, Child child);

    static Level of(List<? extends Slot<?>> given) {
      List<Slot<?>> slots = List.copyOf(given);
      return (parent, child) -> {
        String place = child.path().component();
        for (Slot<?> slot : slots) {
          if (slot.owner().isInstance(parent)
              && (place.equals(slot.component()) || place.startsWith(slot.component() + "."))) {
            return true;
          }
        }
        return false;
      };
    }
  }

  /** The choices for one child. Before them comes the member's own, or what that has become. */
  private final class Wheel implements Runnable {
    final int index;
    final SlotShape slot;
    final Choices choices;
    final Member first;
    Member own;
    int takenIn;
    int position = -1;
    boolean waits;

    Wheel(int index, SlotShape slot, Choices choices) {
      this.index = index;
      this.slot = slot;
      this.choices = choices;
      first = member.children[index].member.latest();
      own = first;
    }

    /** Moves to the next usable choice before an end or, if there is none, back to the start. */
    boolean turn(int end, Member except) {
      while (++position < end) {
        Term choice = choices.get(position);
        if (!choice.member.stale && choice != except && slot.takes(choice.node)) {
          return true;
        }
        skipped++;
      }
      position = -1;
      return false;
    }

    @Override
    public void run() {
      waits = false;
      onGrowth.run();
    }
  }

  private final Member member;
  private final List<Wheel> wheels = new ArrayList<>(0);
  private final Runnable onGrowth;
  private boolean started;
  private long skipped;

  /** The wheel that is held at its newest choice, or -1. */
  private int held = -1;

  Bindings(Member member, Level level, Function<Group, Choices> choices, Runnable onGrowth) {
    this.member = member;
    this.onGrowth = onGrowth;
    List<Child> places = member.places;
    for (int i = 0; i < places.size(); i++) {
      if (level.looksInto(member.node, places.get(i))) {
        wheels.add(new Wheel(i, places.get(i).slot(), choices.apply(member.children[i].group())));
      }
    }
  }

  /** Moves to the next combination. If there is none yet, it asks to be told of new choices. */
  boolean next() {
    if (!started) {
      started = true;
      return true;
    }
    for (int i = 0; held >= 0 && i < wheels.size(); i++) {
      if (i != held && wheels.get(i).turn(wheels.get(i).takenIn, wheels.get(i).own)) {
        return true;
      }
    }
    for (Wheel wheel : wheels) {
      wheel.position = -1;
      wheel.own = wheel.own.latest();
    }
    // The children take turns, since one may never run out of choices.
    for (int i = 1, last = held; i <= wheels.size(); i++) {
      held = (last + i) % wheels.size();
      Wheel wheel = wheels.get(held);
      wheel.position = wheel.takenIn - 1;
      boolean found = wheel.turn(wheel.choices.size(), wheel.first);
      wheel.takenIn = found ? wheel.position + 1 : wheel.choices.size();
      if (found) {
        return true;
      } else if (!wheel.waits) {
        wheel.waits = true;
        wheel.choices.await(wheel);
      }
    }
    held = -1;
    return false;
  }

  /** Returns how many choices have been passed over since the last call. */
  long takeSkipped() {
    long taken = skipped;
    skipped = 0;
    return taken;
  }

  int wheelCount() {
    return wheels.size();
  }

  /** Returns the children of the current combination. */
  Term[] children() {
    Term[] children = member.children.clone();
    for (Wheel wheel : wheels) {
      children[wheel.index] = wheel.position < 0 ? wheel.own : wheel.choices.get(wheel.position);
    }
    return children;
  }
}
