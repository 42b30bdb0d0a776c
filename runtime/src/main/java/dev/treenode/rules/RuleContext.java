package dev.treenode.rules;

import dev.treenode.TreeView;
import dev.treenode.spi.Root;
import dev.treenode.walk.Cursor;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a node is, and the value that was passed to {@code execute}. Ancestors are those of every
 * family, as the pass went into them: they show what a top-down rule put in their place, and no
 * change below them. Only {@link #path()} takes longer in a deeper tree.
 */
public final class RuleContext {
  private final Cursor<Object> place;
  private final @Nullable Object value;

  RuleContext(Cursor<Object> place, @Nullable Object value) {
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
    return place.parent().map(this::at);
  }

  /** Returns the parent, if it is an instance of a class. */
  public <T> Optional<T> parent(Class<T> type) {
    return enclosingContext(type)
        .filter(found -> found.depth() == depth() - 1)
        .map(found -> type.cast(found.node()));
  }

  /** Returns the nearest ancestor that is an instance of a class. */
  public <T> Optional<T> enclosing(Class<T> type) {
    return enclosingContext(type).map(ancestor -> type.cast(ancestor.node()));
  }

  /** Returns the context of that ancestor, from which to look further out. */
  public Optional<RuleContext> enclosingContext(Class<?> type) {
    return place.enclosingCursor(type).map(this::at);
  }

  /**
   * Returns the name of the parent's component that holds this node, followed by those of any
   * helper records, as in {@code "arms.body"}. At the root it is empty.
   */
  public String component() {
    return place.component();
  }

  /** Returns the position in that component's outermost list, array or map, or -1 without one. */
  public int index() {
    return place.index();
  }

  /** Returns the number of ancestors. */
  public int depth() {
    return place.depth();
  }

  /** Returns the slots from the root to here, as a cursor across families follows them. */
  public String path() {
    return place.path();
  }

  /** Returns the path, or "the root". */
  @Override
  public String toString() {
    return depth() == 0 ? "the root" : path();
  }

  /** Returns the view of what is now at this place. */
  TreeView<?> viewOf(Object node) {
    return TreeView.ofRoot(new Root(place.subtree().type().family().typeOf(node), node));
  }

  private RuleContext at(Cursor<Object> other) {
    return new RuleContext(other, value);
  }
}
