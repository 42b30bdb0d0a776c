package dev.treenode.rules;

import dev.treenode.TreeView;
import dev.treenode.rules.index.Place;
import dev.treenode.spi.Root;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a node is, and the value that was passed to {@code execute}. Ancestors are those of every
 * family, as the pass went into them: they show what a top-down rule put in their place, and no
 * change below them. Only {@link #path()} takes longer in a deeper tree.
 */
public final class RuleContext {
  private final Place place;
  private final @Nullable Object value;

  RuleContext(Place place, @Nullable Object value) {
    this.place = place;
    this.value = value;
  }

  /**
   * Returns the value that was passed to {@code execute}.
   *
   * @throws IllegalStateException if there was none, or it is of another class
   */
  public <V> V value(Class<V> type) {
    if (!type.isInstance(value)) {
      throw new IllegalStateException(
          "The rule needs execute(tree, value) with a "
              + type.getName()
              + ", but got "
              + (value == null ? "no value" : "a " + value.getClass().getName()));
    }
    return type.cast(Objects.requireNonNull(value));
  }

  /** Returns the node that is at this place, as the pass came to it. */
  public Object node() {
    return place.node();
  }

  /** Returns the parent's context, which the root lacks. */
  public Optional<RuleContext> parent() {
    return at(place.parent());
  }

  /** Returns the parent, if it is an instance of a class. */
  public <T> Optional<T> parent(Class<T> type) {
    return parent().map(RuleContext::node).filter(type::isInstance).map(type::cast);
  }

  /** Returns the nearest ancestor that is an instance of a class. */
  public <T> Optional<T> enclosing(Class<T> type) {
    return enclosingContext(type).map(ancestor -> type.cast(ancestor.node()));
  }

  /** Returns the context of that ancestor, from which to look further out. */
  public Optional<RuleContext> enclosingContext(Class<?> type) {
    return at(place.enclosing(type));
  }

  /**
   * Returns the name of the parent's component that holds this node, followed by those of any
   * helper records, as in {@code "arms.body"}. At the root it is empty.
   */
  public String component() {
    return place.slot().component();
  }

  /** Returns the position in that component's outermost list, array or map, or -1 without one. */
  public int index() {
    return place.slot().index();
  }

  /** Returns the number of ancestors. */
  public int depth() {
    return place.depth();
  }

  /** Returns the slots from the root to here, as a cursor across families follows them. */
  public String path() {
    Deque<String> slots = new ArrayDeque<>();
    for (Place at = place; at != null && at.parent() != null; at = at.parent()) {
      slots.push(at.slot().toString());
    }
    return String.join(".", slots);
  }

  /** Returns the path, or "the root". */
  @Override
  public String toString() {
    return depth() == 0 ? "the root" : path();
  }

  /** Returns the view of what is now at this place. */
  TreeView<?> viewOf(Object node) {
    return TreeView.ofRoot(new Root(place.family().typeOf(node), node));
  }

  private Optional<RuleContext> at(@Nullable Place other) {
    return other == null ? Optional.empty() : Optional.of(new RuleContext(other, value));
  }
}
