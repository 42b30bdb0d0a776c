package dev.treenode.scope;

import dev.treenode.TreeException;
import dev.treenode.scope.Site.Name;
import dev.treenode.walk.Cursor;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One name in one scope, with the places that declare and use it. It equals only itself, so a pass
 * can key a map of types or values by it.
 *
 * @param <N> the type of the nodes
 */
public final class Binding<N> {
  final Name<N> first;
  final Site<N> start;
  final Site<N> owner;

  /** The binding that was opened last before this one, and the last that has the same name. */
  final @Nullable Binding<N> earlier;

  final @Nullable Binding<N> namesake;

  /** How many bindings are open around this one. */
  final int level;

  final List<Site<N>> binders = new ArrayList<>(1);
  final List<Site<N>> uses = new ArrayList<>(0);

  /** The next namesake that may be visible where this one is open. */
  @Nullable Binding<N> outer;

  @Nullable Binding<N> shadowed;

  Binding(
      Name<N> first, Site<N> start, @Nullable Binding<N> earlier, @Nullable Binding<N> namesake) {
    this.first = first;
    this.start = start;
    this.earlier = earlier;
    this.namesake = namesake;
    owner = Objects.requireNonNull(first.owner);
    level = earlier == null ? 0 : earlier.level + 1;
  }

  /** Returns the name. */
  public String name() {
    return first.text;
  }

  /**
   * Returns the place of the node that holds the declared name.
   *
   * @throws TreeException if the scope declares it more than once
   */
  public Cursor<N> binder() {
    if (binders.size() > 1) {
      throw new TreeException(
          "%s is declared %d times in one scope, first by %s and by %s"
              .formatted(name(), binders.size(), first.site.cursor(), binders.get(1).cursor()));
    }
    return first.site.cursor();
  }

  /** Returns a place for each time that the scope declares the name, in pre-order. */
  public List<Cursor<N>> binders() {
    return cursors(binders);
  }

  /** Returns the places of the uses, in pre-order. */
  public List<Cursor<N>> uses() {
    return cursors(uses);
  }

  private static <N> List<Cursor<N>> cursors(List<Site<N>> sites) {
    return new AbstractList<>() {
      @Override
      public Cursor<N> get(int index) {
        return sites.get(index).cursor();
      }

      @Override
      public int size() {
        return sites.size();
      }
    };
  }

  /** Returns the nearest binding of the same name that this one hides. */
  public Optional<Binding<N>> shadowed() {
    return Optional.ofNullable(shadowed);
  }

  /** Returns whether this is visible on a way that goes through its owner. */
  boolean isVisible(List<String> way) {
    if (first.slots == null) {
      return true;
    }
    for (String slot : first.slots) {
      if (Site.isIn(way.get(owner.below), slot)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether two are declared for the same children, or one after the other in a list. */
  boolean sharesScopeWith(Binding<N> other) {
    return owner == other.owner
        && Objects.equals(first.slots, other.first.slots)
        && (start == owner) == (other.start == owner);
  }

  /** Returns the name and its first binder, as in {@code "x of Let at body"}. */
  @Override
  public String toString() {
    return name() + " of " + first.site.cursor();
  }
}
