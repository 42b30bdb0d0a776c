package dev.treenode.scope;

import dev.treenode.scope.Language.Naming;
import dev.treenode.spi.Root;
import dev.treenode.walk.Cursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A place in a tree, with its names and the scopes that start there. A block of children has a site
 * too, between theirs and their parent's, and so has the outside of the tree.
 */
final class Site<N> {
  /** When a name comes into scope, as a site is passed. */
  enum Start {
    BEFORE,
    INSIDE,
    AFTER
  }

  /** A name at a site: a use, or a declaration if it has an owner. */
  static final class Name<N> {
    final Site<N> site;
    final Naming naming;
    final String text;

    /** The site at whose end a declared name goes out of scope. */
    @Nullable Site<N> owner;

    Start start = Start.INSIDE;

    /** The owner's components in which it is visible, or null for all. */
    @Nullable List<String> slots;

    /** Null for a free use. */
    @Nullable Binding<N> binding;

    Name(Site<N> site, Naming naming, String text) {
      this.site = site;
      this.naming = naming;
      this.text = text;
    }
  }

  /** Of the same class as a list that has elements, which keeps the loops over them fast. */
  private static final List<?> NONE = new ArrayList<>(0);

  /** The site of the parent or of its block. The outside has itself. */
  final Site<N> parent;

  /** The node. For a block it is the one that has the block, and for the outside the root. */
  final Root node;

  /** The position among the parent's children, or -1 if this is not the site of a node. */
  final int ordinal;

  /** The depth of the children. A block has the same as its node. */
  final int below;

  /** The position among all sites, in pre-order. */
  int number;

  /** The parent's component that holds this site, if a rule asks. */
  String component = "";

  List<Name<N>> names = none();

  /** The declarations that start at this site, from the outermost in. */
  List<Name<N>> starting = none();

  /** The latest binding that has come into scope here, which links to the earlier ones. */
  @Nullable Binding<N> innermost;

  /** Made on request, which most rewrites never make. Threads that race to set it do no harm. */
  private @Nullable Cursor<N> cursor;

  Site(@Nullable Site<N> parent, Root node, int ordinal) {
    this.parent = parent == null ? this : parent;
    this.node = node;
    this.ordinal = ordinal;
    below = parent == null ? 0 : parent.below + (ordinal < 0 ? 0 : 1);
  }

  boolean isNode() {
    return ordinal >= 0;
  }

  /** Returns the site of the parent node, or the outside. */
  Site<N> parentNode() {
    return parent.isNode() ? parent : parent.parent;
  }

  Cursor<N> cursor() {
    Deque<Site<N>> missing = new ArrayDeque<>(4);
    Site<N> known = this;
    for (; known.cursor == null && known.isNode(); known = known.parentNode()) {
      missing.push(known);
    }
    Cursor<N> last = known.cursor;
    for (Site<N> site : missing) {
      last = Cursor.at(last, site.ordinal, site.node);
      site.cursor = last;
    }
    return Objects.requireNonNull(last);
  }

  @SuppressWarnings("unchecked") // It stays empty.
  static <T> List<T> none() {
    return (List<T>) NONE;
  }

  /** Adds to a list that starts as the shared empty one, since most sites have no names. */
  static <T> List<T> plus(List<T> list, T element) {
    List<T> more = list.isEmpty() ? new ArrayList<>(1) : list;
    more.add(element);
    return more;
  }

  /** Returns whether a dotted component, such as {@code arms.body}, lies in another. */
  static boolean isIn(String inner, String outer) {
    return inner.startsWith(outer)
        && (inner.length() == outer.length() || inner.charAt(outer.length()) == '.');
  }
}
