package dev.treenode.walk;

import dev.treenode.TreeException;
import dev.treenode.TreeView;
import dev.treenode.spi.Child;
import dev.treenode.spi.ChildStack;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Sorts;
import dev.treenode.spi.Splice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A batch of changes to one tree. Each is given at a {@link Cursor} in the original, so their order
 * does not matter, and a deletion shifts no other. A batch is for one thread.
 *
 * <p>A change is refused with a {@link TreeException}, and leaves the batch as it was, if it is at,
 * inside or around another, or if its cursor belongs to another tree. {@link #leavingOutOverlaps}
 * drops the first kind instead.
 *
 * @param <N> the root type of the family
 */
public final class Edits<N> {
  private final Root root;

  /** The changed places and their ancestors, each after its parent. */
  private final List<Place> places = new ArrayList<>();

  /** The ancestors of the changes, which spare a later one the whole way up to the root. */
  private final IdentityHashMap<Cursor<?>, Place> known = new IdentityHashMap<>();

  private final List<Overlap> leftOut = new ArrayList<>();
  private boolean leavesOutOverlaps;

  /**
   * A change that was left out.
   *
   * @param at the place of that change
   * @param earlier the place of the change that it overlaps, which stays in the batch
   */
  public record Overlap(Cursor<?> at, Cursor<?> earlier) {}

  private Edits(Root root) {
    this.root = root;
  }

  /** Returns an empty batch for a tree. Its cursors may cross families. */
  public static <N> Edits<N> on(TreeView<N> root) {
    return new Edits<>(root.treeNodeRoot());
  }

  /**
   * From now on, leaves out a change that overlaps an earlier one, and lists it in {@link
   * #leftOut()}. A tool that fixes findings can apply the rest, and look again. Returns this batch.
   */
  public Edits<N> leavingOutOverlaps() {
    leavesOutOverlaps = true;
    return this;
  }

  /** Returns the changes that have been left out, in the order in which they were given. */
  public List<Overlap> leftOut() {
    return List.copyOf(leftOut);
  }

  /** Adds a change that puts another node at a place, and returns this batch. */
  public <M> Edits<N> replace(Cursor<M> at, M replacement) {
    return add(at, at.required(replacement));
  }

  /** Adds a change that takes a node out of its list, array or {@code Optional}. */
  public Edits<N> delete(Cursor<?> at) {
    return splice(at, List.of());
  }

  /** Adds a change that puts any number of nodes in the place of one in a list or array. */
  public <M> Edits<N> splice(Cursor<M> at, List<? extends M> replacements) {
    return add(at, new Splice(replacements.stream().map(at::required).toList()));
  }

  /**
   * Returns the tree with all the changes. Whatever holds none is shared with the original.
   *
   * @throws TreeException if a change does not fit its slot
   */
  @SuppressWarnings("unchecked") // A rebuild checks each slot.
  public N apply() {
    ChildStack children = new ChildStack(Selection.everything(Edges.ALL));
    for (int i = places.size() - 1; i >= 0; i--) {
      places.get(i).rebuild(children);
    }
    return (N) (places.isEmpty() ? root.node() : root.checked(places.get(0).outcome));
  }

  /** As {@link #apply()}, and checks that the new root is of a sort. */
  public <S extends N> S apply(Class<S> sort) {
    return Sorts.<S>narrow(sort, apply());
  }

  private Edits<N> add(Cursor<?> at, Object outcome) {
    Place place = placeOf(at);
    if (!place.edited && place.below == null) {
      place.edited = true;
      place.outcome = outcome;
    } else if (leavesOutOverlaps) {
      leftOut.add(new Overlap(at, place.firstEdit));
    } else {
      throw at.refusal("it overlaps the edit of " + place.firstEdit);
    }
    return this;
  }

  /** Returns a cursor's place, or the edited one that it lies inside. */
  private Place placeOf(Cursor<?> at) {
    Deque<Cursor<?>> way = new ArrayDeque<>(2);
    Cursor<?> cursor = at;
    Place place = null;
    while (place == null && cursor.depth() > 0) {
      way.push(cursor);
      cursor = cursor.parent().orElseThrow();
      place = known.get(cursor);
    }
    if (at.isInReplacement() || (place == null && cursor.node() != root.node())) {
      throw at.refusal("the cursor is stale: it is not in the tree that this batch edits");
    }
    if (place == null) {
      place = places.isEmpty() ? newPlace(cursor, at) : places.get(0);
    }
    for (Cursor<?> next : way) {
      if (place.edited) {
        return place;
      }
      place = place.below().computeIfAbsent(place.rankOf(next), rank -> newPlace(next, at));
      if (next.depth() < at.depth()) {
        known.put(next, place);
      }
    }
    return place;
  }

  private Place newPlace(Cursor<?> cursor, Cursor<?> edit) {
    Place place = new Place(cursor, edit);
    places.add(place);
    return place;
  }

  /** A place that is edited, or else has edits below it. */
  private static final class Place {
    private final Cursor<?> cursor;
    private final Cursor<?> firstEdit;

    private @Nullable Map<Integer, Place> below;

    /** The ranks of a wide node's children by their slots, for cursors that followed a path. */
    private @Nullable Map<String, Integer> ranks;

    private boolean edited;
    private Object outcome;

    Place(Cursor<?> cursor, Cursor<?> firstEdit) {
      this.cursor = cursor;
      this.firstEdit = firstEdit;
      outcome = cursor.node();
    }

    int rankOf(Cursor<?> child) {
      if (!child.followedPath()) {
        return child.place().rank();
      }
      Map<String, Integer> bySlot = ranks;
      if (bySlot == null) {
        bySlot = new HashMap<>();
        for (Child each : Child.allOf(cursor.type(), cursor.node(), Edges.ALL)) {
          bySlot.put(each.path().toString(), each.rank());
        }
        ranks = bySlot.size() < Cursor.WIDE ? null : bySlot;
      }
      return Objects.requireNonNull(bySlot.get(child.slot().toString()));
    }

    Map<Integer, Place> below() {
      if (below == null) {
        below = new TreeMap<>();
      }
      return below;
    }

    void rebuild(ChildStack children) {
      if (below != null) {
        NodeType type = cursor.type();
        children.truncate(0);
        children.pushChildren(type, cursor.node());
        below.forEach((rank, child) -> children.set(rank, DataShape.ANY, child.outcome));
        outcome = children.rebuild(type, cursor.node(), 0);
      }
    }
  }
}
