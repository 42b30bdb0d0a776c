package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.TreeException;
import dev.treenode.spi.Child;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.Splice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The results that a {@linkplain Walk#fold fold} has computed for the children of its current node,
 * or for the {@linkplain NextChild#earlier() earlier} ones. One object serves the whole fold, so
 * ask it only during the call that it was passed to.
 *
 * @param <N> the type of the nodes
 * @param <R> the type of the results
 */
@SuppressWarnings({"unchecked", "NullAway"}) // Only the folder's own results are stored.
public final class Results<N, R extends @Nullable Object> {
  /** With this many children, a look-up goes through a map. */
  private static final int WIDE = 8;

  private static final int MISSING = -1;
  private static final int AMBIGUOUS = -2;

  /** What is known of a node's children beyond their results. */
  static final class Siblings {
    private @Nullable List<Child> places;

    /** For a wide node, the positions of its first children, by what their visits left. */
    private @Nullable IdentityHashMap<Object, Integer> positions;

    private int covered;
  }

  private final Walk.Folder<N, Object, R> folder;
  private final Edges edges;

  private final ResultStack<Visit> visits = new ResultStack<>();

  /** The node whose children's results are being shown, if any. */
  private @Nullable Frame parent;

  /** Whether that has the children that it was entered with, and not their replacements. */
  private boolean asEntered;

  Results(Walk.Folder<N, ?, R> folder, Edges edges) {
    this.folder = (Walk.Folder<N, Object, R>) Objects.requireNonNull(folder, "folder");
    this.edges = edges;
  }

  /**
   * Returns the result for a child of the node, such as {@code add.left()}.
   *
   * @throws TreeException if it is no child that the walk visited, or if one object is in two slots
   *     whose results are not equal; {@link #in} tells them apart
   */
  public R of(N child) {
    NodeType type = current().type;
    int found = visits.count() < WIDE ? scanFor(child) : index().getOrDefault(child, MISSING);
    if (found >= 0) {
      return (R) visits.get(found).result();
    }
    NodeType given = type.family().typeOfReplacement(child);
    throw new TreeException(
        type.simpleName()
            + (found == MISSING ? " has no result for " : " has two results for ")
            + (given == null ? "null" : given.simpleName())
            + (found == MISSING
                ? ": it is not one of the children that the walk visited"
                : ", one object in two slots: ask by slot, with results.in(slot)"));
  }

  /**
   * Returns the results for the children that were visited in one component, in order. One that was
   * {@linkplain NextChild#skip() skipped} has null.
   *
   * @throws TreeException if the record has no such {@linkplain Cursor#component() component}
   */
  public List<R> in(String component) {
    Frame frame = current();
    ComponentNames.require(frame.type, component);
    List<Child> children = placesOf(frame);
    List<R> found = new ArrayList<>();
    for (int i = 0; i < visits.count(); i++) {
      if (ComponentNames.holds(component, children.get(i).path())) {
        found.add((R) visits.get(i).result());
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** As {@link #in(String)}, for a slot of the node's record. */
  public List<R> in(Slot<?> slot) {
    return in(ComponentNames.of(slot, current().type));
  }

  /**
   * Returns the result for the latest child that was not skipped.
   *
   * @throws TreeException if there is none
   */
  public R last() {
    Frame frame = current();
    for (int i = visits.count() - 1; i >= 0; i--) {
      if (!visits.get(i).skipped()) {
        return (R) visits.get(i).result();
      }
    }
    throw new TreeException(frame.type.simpleName() + " has no result for any child yet");
  }

  /**
   * Returns the results for all the children that were visited, in order, and null for a
   * {@linkplain NextChild#skip() skipped} one.
   */
  public List<R> all() {
    List<R> found = new ArrayList<>(current().childCount);
    for (int i = 0; i < visits.count(); i++) {
      found.add((R) visits.get(i).result());
    }
    return Collections.unmodifiableList(found);
  }

  /** Calls the folder for the innermost open node. */
  @Nullable Object fold(Object node, Frame frame, Step<N, ?> step, boolean asEntered) {
    this.asEntered = asEntered;
    frame.siblings = asEntered ? null : frame.siblings;
    show(frame);
    R result = folder.fold((N) node, this, (Step<N, Object>) step);
    show(null);
    this.asEntered = false;
    return result;
  }

  void add(Visit visit) {
    visits.add(visit);
  }

  void open() {
    visits.open();
  }

  /** Lets the user read the results so far of the innermost open node, or with null, nothing. */
  void show(@Nullable Frame frame) {
    parent = frame;
  }

  void close(Visit visit) {
    visits.close(visit);
  }

  /** Returns a node's children with their places. It is asked only after the enter hooks. */
  List<Child> placesOf(Frame frame) {
    Siblings siblings = siblingsOf(frame);
    if (siblings.places == null) {
      siblings.places = Child.allOf(frame.type, frame.node, edges);
    }
    return siblings.places;
  }

  private static Siblings siblingsOf(Frame frame) {
    if (frame.siblings == null) {
      frame.siblings = new Siblings();
    }
    return frame.siblings;
  }

  /** Returns what the node that the folder has got holds in the place of a visit. */
  private Object heldFor(Visit visit) {
    return asEntered ? visit.original() : visit.outcome();
  }

  R ofRoot() {
    return (R) visits.get(0).result();
  }

  private Frame current() {
    if (parent == null) {
      throw new IllegalStateException("Results can be read only inside the folder");
    }
    return parent;
  }

  private int scanFor(Object child) {
    int found = MISSING;
    for (int i = 0; i < visits.count(); i++) {
      Object outcome = heldFor(visits.get(i));
      if (outcome == child && !visits.get(i).skipped()) {
        found = found == MISSING ? i : either(found, i);
      } else if (outcome instanceof Splice) {
        return index().getOrDefault(child, MISSING);
      }
    }
    return found;
  }

  /** The index stays with the frame, since a hook may ask again before each further child. */
  private IdentityHashMap<Object, Integer> index() {
    Siblings index = siblingsOf(current());
    if (index.positions == null) {
      index.positions = new IdentityHashMap<>();
    }
    for (; index.covered < visits.count(); index.covered++) {
      Visit visit = visits.get(index.covered);
      Object outcome = heldFor(visit);
      for (Object child : outcome instanceof Splice splice ? splice.nodes() : List.of(outcome)) {
        if (!visit.skipped()) {
          index.positions.merge(child, index.covered, this::either);
        }
      }
    }
    return index.positions;
  }

  /** Picks between two visits that left the same object, if the choice makes no difference. */
  private int either(int first, int second) {
    if (first == AMBIGUOUS) {
      return AMBIGUOUS;
    }
    boolean alike =
        Comparison.equal(DataShape.ANY, visits.get(first).result(), visits.get(second).result());
    return alike ? first : AMBIGUOUS;
  }
}
