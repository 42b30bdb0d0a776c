package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.TreeView;
import dev.treenode.internal.Children;
import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Path;
import dev.treenode.spi.Product;
import dev.treenode.spi.Root;
import dev.treenode.spi.Shape;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node at one place in a tree, with the way back to the root. It is immutable, so it can be kept,
 * say for a batch of {@link Edits}. A walk gives one for each node through {@link Step#cursor()}.
 *
 * @param <N> the type of the nodes
 */
// equals reads the fields of hashCode through its loop. Javadoc does allow @hidden on methods.
@SuppressWarnings({"InconsistentHashCode", "InvalidBlockTag", "EnumOrdinal"})
public final class Cursor<N> {
  static final String NULL_NODE = "expected a node, but got null";

  /** Fewer children than this are found again each time, which keeps a deep path small. */
  static final int WIDE = 8;

  private static final int STEPS_IN_MESSAGES = 12;
  private static final List<Edges> EDGES = List.of(Edges.values());

  private final @Nullable Cursor<N> parent;

  private final Object node;
  private final NodeType type;
  private final int depth;

  private final boolean inReplacement;

  /** An index in {@link #EDGES}. It fits beside the flag, which keeps a deep path small. */
  private final byte edges;

  // These keep costly answers. Each is safe to share, so threads that race to set one do no harm.
  private @Nullable List<Child> wideChildren;
  private @Nullable Nearest nearest;

  /** The parts of the wide containers that paths from here have passed, such as maps. */
  private @Nullable Map<Object, List<?>> opened;

  // A cursor is made with one of these two, and finds the other on request.
  private int ordinalPlusOne;
  private final @Nullable Path slot;

  /** The nearest ancestor that is of a class, and earlier such answers. */
  private record Nearest(Class<?> wanted, @Nullable Cursor<?> found, @Nullable Nearest earlier) {}

  @SuppressWarnings("unchecked") // A cursor only hands nodes out.
  Cursor(
      @Nullable Cursor<?> parent,
      int ordinal,
      @Nullable Path slot,
      Root subtree,
      boolean replaced) {
    this.parent = (Cursor<N>) parent;
    ordinalPlusOne = ordinal + 1;
    this.slot = slot;
    node = subtree.node();
    type = subtree.type();
    edges = (byte) subtree.edges().ordinal();
    depth = parent == null ? 0 : parent.depth + 1;
    inReplacement = replaced || (parent != null && parent.inReplacement);
  }

  Cursor(@Nullable Cursor<?> parent, int ordinal, Root subtree) {
    this(parent, ordinal, null, subtree, false);
  }

  /** Returns a cursor at a root, which moves through the nodes of that view. */
  public static <N> Cursor<N> of(TreeView<N> root) {
    return new Cursor<>(null, 0, root.treeNodeRoot());
  }

  /** Short for {@code of(root.acrossFamilies())}, where every family has the supertype. */
  public static Cursor<TreeNode<?>> acrossFamilies(TreeNode<?> root) {
    return new Cursor<>(null, 0, root.acrossFamilies().treeNodeRoot());
  }

  /**
   * Returns the cursor of a place that an engine has reached.
   *
   * @hidden
   */
  public static <N> Cursor<N> at(@Nullable Cursor<N> parent, int ordinal, Root subtree) {
    return new Cursor<>(parent, ordinal, subtree);
  }

  /** Returns the node at this place. */
  @SuppressWarnings("unchecked") // It was reached through slots that hold an N.
  public N node() {
    return (N) node;
  }

  /** Returns the number of ancestors; at the root, 0. */
  public int depth() {
    return depth;
  }

  /** Returns the parent, which the root lacks. */
  public Optional<Cursor<N>> parent() {
    return Optional.ofNullable(parent);
  }

  /** Returns the ancestors lazily, from the parent up to the root. */
  public Stream<Cursor<N>> ancestors() {
    return Stream.iterate(parent, Objects::nonNull, cursor -> cursor.parent);
  }

  /**
   * Returns the nearest ancestor that is an instance of a type, as {@link #enclosingCursor} does.
   */
  public <T> Optional<T> enclosing(Class<T> wanted) {
    return enclosingCursor(wanted).map(found -> wanted.cast(found.node));
  }

  /**
   * Returns the place of the nearest ancestor that is an instance of a type. Ancestors keep the
   * answer, so asking at every node of a walk costs no more than the walk.
   *
   * @throws TreeException if no node of such a tree can be one
   */
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // An ancestor has this cursor's type.
  public Optional<Cursor<N>> enclosingCursor(Class<?> wanted) {
    Cursor<N> end = this;
    Nearest known = null;
    while (end.parent != null
        && !wanted.isInstance(end.parent.node)
        && (known = end.known(wanted)) == null) {
      end = end.parent;
    }
    if (end.parent == null) {
      end.subtree().select(wanted);
    }
    Cursor<?> found = known == null ? end.parent : known.found;
    for (Cursor<N> passed = this; passed != null && passed != end; passed = passed.parent) {
      passed.nearest = new Nearest(wanted, found, passed.nearest);
    }
    return Optional.ofNullable((Cursor<N>) found);
  }

  private @Nullable Nearest known(Class<?> wanted) {
    Nearest each = nearest;
    while (each != null && each.wanted != wanted) {
      each = each.earlier;
    }
    return each;
  }

  /** Returns the children, in declaration order. */
  public List<Cursor<N>> children() {
    return Children.mapRoots(subtree(), (child, position) -> new Cursor<N>(this, position, child));
  }

  /** Returns the parent's child before this one, in whichever component. */
  public Optional<Cursor<N>> previousSibling() {
    return sibling(ordinal() - 1);
  }

  /** Returns the parent's child after this one, in whichever component. */
  public Optional<Cursor<N>> nextSibling() {
    return sibling(ordinal() + 1);
  }

  /**
   * Returns the name of the parent's component that holds this node, followed by those of any
   * helper records, as in {@code "arms.body"}. At the root it is empty.
   */
  public String component() {
    return parent == null ? "" : slot().component();
  }

  /** Returns whether this node stands directly in a slot of its parent. */
  public boolean isIn(Slot<?> wanted) {
    return parent != null
        && wanted.owner().isInstance(parent.node)
        && ComponentNames.holds(wanted.component(), slot());
  }

  /** Returns the children in one slot of this node's record. */
  public List<Cursor<N>> children(Slot<?> wanted) {
    String component = ComponentNames.of(wanted, type);
    List<Child> children = findChildren();
    return IntStream.range(0, children.size())
        .filter(i -> ComponentNames.holds(component, children.get(i).path()))
        .mapToObj(i -> down(children, i))
        .toList();
  }

  /** Returns the position in that component's outermost list, array or map, or -1 without one. */
  public int index() {
    return parent == null ? -1 : slot().index();
  }

  /** Returns the slots from the root to here, as in {@code "body.args[2].left"}. */
  public String path() {
    return lastSteps(depth);
  }

  /**
   * Returns the cursor at a {@linkplain #path() path} that starts from here.
   *
   * @throws TreeException if the path leads to a slot that this tree lacks
   */
  public Cursor<N> follow(String path) {

    Cursor<N> cursor = this;
    for (int offset = 0; !path.isEmpty() && offset <= path.length(); ) {
      Child child = Child.at(cursor.subtree(), path, offset, this::partsOf);
      if (child == null) {
        String rest = path.substring(offset, Math.min(path.length(), offset + 80));
        throw new TreeException("Cannot follow \"" + rest + "\": " + cursor + " has no such child");
      }
      cursor =
          new Cursor<>(
              cursor, -1, child.path(), new Root(child.type(), child.node(), edges()), false);
      offset += child.path().toString().length() + 1;
    }
    return cursor;
  }

  /** Keeps the parts of a wide container that had to be copied to be read by position. */
  private List<?> partsOf(Shape shape, Object value) {
    Map<Object, List<?>> known = opened;
    List<?> parts = known == null ? null : known.get(value);
    if (parts == null) {
      parts = shape.parts(value);
      if (parts != value && parts.size() >= WIDE && !(shape instanceof Product)) {
        opened =
            known = known == null ? Collections.synchronizedMap(new IdentityHashMap<>()) : known;
        known.put(value, parts);
      }
    }
    return parts;
  }

  /** Returns whether the other is at the same place below the same root object. */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Cursor<?> that) || depth != that.depth || edges != that.edges) {
      return false;
    }
    Cursor<?> a = this;
    Cursor<?> b = that;
    while (a != b && a != null && b != null && a.node() == b.node() && a.ordinal() == b.ordinal()) {
      a = a.parent;
      b = b.parent;
    }
    return a == b;
  }

  @Override
  public int hashCode() {
    int above = parent == null ? 0 : System.identityHashCode(parent.node());
    return Objects.hash(System.identityHashCode(node()), above, ordinal(), depth);
  }

  /** Returns the node's class and the end of its path, as in {@code "Lit at args[2].left"}. */
  @Override
  public String toString() {
    String path = (depth > STEPS_IN_MESSAGES ? "..." : "") + lastSteps(STEPS_IN_MESSAGES);
    return type.simpleName() + " at " + (parent == null ? "the root" : path);
  }

  /**
   * Returns the node at this place as the engines take it.
   *
   * @hidden
   */
  public Root subtree() {
    return new Root(type, node, edges());
  }

  NodeType type() {
    return type;
  }

  /** Returns whether an enter hook put this node, or one above it, into the tree. */
  boolean isInReplacement() {
    return inReplacement;
  }

  /**
   * Returns this place with the node that was put there on the way down.
   *
   * @hidden
   */
  public Cursor<N> replacedBy(Object replacement) {
    Root subtree = new Root(type.family().typeOf(replacement), replacement, edges());
    return new Cursor<>(parent, ordinalPlusOne - 1, slot, subtree, true);
  }

  /** Returns the way from the parent to this node. */
  Path slot() {
    return slot != null ? slot : place().path();
  }

  /** Returns whether this cursor came from a path, so that {@link #place} would have to search. */
  boolean followedPath() {
    return slot != null;
  }

  /** Returns this node's place in its parent. */
  Child place() {
    return Objects.requireNonNull(parent).findChildren().get(ordinal());
  }

  /** Returns this node's position among all its parent's {@link #children()}; at the root, 0. */
  public int ordinal() {
    int known = ordinalPlusOne;
    if (known == 0) {
      List<Child> siblings = Objects.requireNonNull(parent).findChildren();
      String wanted = String.valueOf(slot);
      while (siblings.get(known).node() != node
          || !siblings.get(known).path().toString().equals(wanted)) {
        known++;
      }
      ordinalPlusOne = ++known;
    }
    return known - 1;
  }

  /** Returns a replacement for this node, which must not be null. */
  Object required(@Nullable Object replacement) {
    if (replacement == null) {
      throw refusal(NULL_NODE);
    }
    return replacement;
  }

  /** Returns the error for a change that cannot be made here. */
  TreeException refusal(String reason) {
    String slot = parent == null ? "the root" : parent.type.simpleName() + "." + slot().describe();
    return new TreeException("Cannot set " + slot + " (" + this + "): " + reason);
  }

  private Edges edges() {
    return EDGES.get(edges);
  }

  private String lastSteps(int count) {
    Deque<String> steps = new ArrayDeque<>();
    for (Cursor<N> at = this; at.parent != null && steps.size() < count; at = at.parent) {
      steps.addFirst(at.slot().toString());
    }
    return String.join(".", steps);
  }

  private Optional<Cursor<N>> sibling(int at) {
    if (parent == null || at < 0) {
      return Optional.empty();
    }
    List<Child> siblings = parent.findChildren();
    return at < siblings.size() ? Optional.of(parent.down(siblings, at)) : Optional.empty();
  }

  private Cursor<N> down(List<Child> children, int at) {
    Child child = children.get(at);
    return new Cursor<>(this, at, new Root(child.type(), child.node(), edges()));
  }

  private List<Child> findChildren() {
    List<Child> children = wideChildren;
    if (children == null) {
      children = Child.allOf(type, node, edges());
      if (children.size() >= WIDE) {
        wideChildren = List.copyOf(children);
      }
    }
    return children;
  }
}
