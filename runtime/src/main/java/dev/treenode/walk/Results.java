package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.TreeException;
import dev.treenode.spi.Child;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Splice;
import java.util.ArrayList;
import java.util.Arrays;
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

  /** Where the visits of a node's first children are, by what they left. */
  static final class Index {
    private final IdentityHashMap<Object, Integer> positions = new IdentityHashMap<>();
    private int covered;
  }

  private final Walk.Folder<N, Object, R> folder;
  private final Edges edges;

  /** The visits that await their parents. The current node's are those from {@code start} up. */
  private Visit[] visits = new Visit[16];

  private int size;
  private int start;
  private @Nullable Frame parent;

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
    int found = size - start < WIDE ? scanFor(child) : index().getOrDefault(child, MISSING);
    if (found >= 0) {
      return (R) visits[found].result();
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
    List<Child> children = frame.children(edges);
    List<R> found = new ArrayList<>();
    for (int i = start; i < size; i++) {
      if (ComponentNames.holds(component, children.get(i - start).path())) {
        found.add((R) visits[i].result());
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
    for (int i = size - 1; i >= start; i--) {
      if (!visits[i].skipped()) {
        return (R) visits[i].result();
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
    for (int i = start; i < size; i++) {
      found.add((R) visits[i].result());
    }
    return Collections.unmodifiableList(found);
  }

  /** Calls the folder, and drops the children's results. */
  @Nullable Object fold(Object node, Frame frame, Step<N, ?> step) {
    open(frame, frame.childCount);
    R result = folder.fold((N) node, this, (Step<N, Object>) step);
    close();
    Arrays.fill(visits, start, size, null);
    size = start;
    return result;
  }

  void add(Visit visit) {
    if (size == visits.length) {
      visits = Arrays.copyOf(visits, 2 * size);
    }
    visits[size++] = visit;
  }

  /** Shows the results of a node's first children. */
  void open(Frame frame, int count) {
    parent = frame;
    start = size - count;
  }

  void close() {
    parent = null;
  }

  R ofRoot() {
    return (R) visits[0].result();
  }

  private Frame current() {
    if (parent == null) {
      throw new IllegalStateException("Results can be read only inside the folder");
    }
    return parent;
  }

  private int scanFor(Object child) {
    int found = MISSING;
    for (int i = start; i < size; i++) {
      Object outcome = visits[i].outcome();
      if (outcome == child && !visits[i].skipped()) {
        found = found == MISSING ? i : either(found, i);
      } else if (outcome instanceof Splice) {
        return index().getOrDefault(child, MISSING);
      }
    }
    return found;
  }

  /** The index stays with the frame, since a hook may ask again before each further child. */
  private IdentityHashMap<Object, Integer> index() {
    Frame frame = current();
    if (frame.resultIndex == null) {
      frame.resultIndex = new Index();
    }
    Index index = frame.resultIndex;
    for (; start + index.covered < size; index.covered++) {
      Visit visit = visits[start + index.covered];
      Object outcome = visit.outcome();
      for (Object child : outcome instanceof Splice splice ? splice.nodes() : List.of(outcome)) {
        if (!visit.skipped()) {
          index.positions.merge(child, start + index.covered, this::either);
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
        Comparison.equal(DataShape.ANY, visits[first].result(), visits[second].result());
    return alike ? first : AMBIGUOUS;
  }
}
