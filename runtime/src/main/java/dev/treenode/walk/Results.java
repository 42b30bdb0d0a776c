package dev.treenode.walk;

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
 * The results that a {@linkplain Walk#fold fold} has computed for the children of its current node.
 * One object serves the whole fold, so ask it only during the call that it was passed to.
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

  private final Walk.Folder<N, Object, R> folder;
  private final Edges edges;

  /** The visits that await their parents. The current node's are those from {@code start} up. */
  private Visit[] visits = new Visit[16];

  private int size;
  private int start;
  private @Nullable Frame parent;
  private @Nullable IdentityHashMap<Object, Integer> byChild;
  private boolean positional;

  Results(Walk.Folder<N, ?, R> folder, Edges edges) {
    this.folder = (Walk.Folder<N, Object, R>) Objects.requireNonNull(folder, "folder");
    this.edges = edges;
  }

  /**
   * Returns the result for a child of the node, such as {@code add.left()}.
   *
   * @throws TreeException if it is no child that the walk visited, or if one object is in two slots
   *     and contexts, cursors or rewrites gave those different results; {@link #in} tells them
   *     apart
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
                : ", one object in two slots: ask by component, with results.in(name)"));
  }

  /**
   * Returns the results for the children that were visited in one component, in order.
   *
   * @throws TreeException if the record has no such {@linkplain Cursor#component() component}
   */
  public List<R> in(String component) {
    Frame frame = current();
    ComponentNames.require(frame.type, component);
    List<Child> children = Child.allOf(frame.type, frame.node, edges);
    List<R> found = new ArrayList<>();
    for (int i = start; i < size; i++) {
      if (ComponentNames.holds(component, children.get(i - start))) {
        found.add((R) visits[i].result());
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** Returns the results for all the children that were visited, in order. */
  public List<R> all() {
    List<R> found = new ArrayList<>(current().childCount);
    for (int i = start; i < size; i++) {
      found.add((R) visits[i].result());
    }
    return Collections.unmodifiableList(found);
  }

  /** Calls the folder, and drops the children's results. */
  @Nullable Object fold(Object node, Frame frame, Step<N, ?> step) {
    start = size - frame.childCount;
    parent = frame;
    R result = folder.fold((N) node, this, (Step<N, Object>) step);
    parent = null;
    byChild = null;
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

  /** Notes that a hook has looked at its cursor, so that equal visits may differ in result. */
  void dependOnPosition() {
    positional = true;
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
      if (outcome == child) {
        found = found == MISSING ? i : either(found, i);
      } else if (outcome instanceof Splice) {
        return index().getOrDefault(child, MISSING);
      }
    }
    return found;
  }

  private IdentityHashMap<Object, Integer> index() {
    if (byChild == null) {
      byChild = new IdentityHashMap<>(size - start);
      for (int i = start; i < size; i++) {
        Object outcome = visits[i].outcome();
        for (Object child : outcome instanceof Splice splice ? splice.nodes() : List.of(outcome)) {
          byChild.merge(child, i, this::either);
        }
      }
    }
    return byChild;
  }

  /** Picks between two visits that left the same object, if the choice makes no difference. */
  private int either(int first, int second) {
    if (first == AMBIGUOUS) {
      return AMBIGUOUS;
    }
    Visit a = visits[first];
    Visit b = visits[second];
    boolean alike =
        (!positional && a.beganLike(b)) || Comparison.equal(DataShape.ANY, a.result(), b.result());
    return alike ? first : AMBIGUOUS;
  }
}
