package dev.treenode.walk;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.TreeView;
import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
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
@SuppressWarnings("InconsistentHashCode") // equals reads the same fields, through its loop.
public final class Cursor<N> {
  static final String NULL_NODE = "expected a node, but got null";

  /** Fewer children than this are found again each time, which keeps a deep path small. */
  private static final int WIDE = 8;

  private static final int STEPS_IN_MESSAGES = 12;

  private final @Nullable Cursor<N> parent;
  private final int ordinal;
  private final Object node;
  private final NodeType type;
  private final Edges edges;
  private final int depth;

  private final boolean inReplacement;

  /** An immutable list, so threads that race to set it do no harm. */
  private @Nullable List<Child> wideChildren;

  Cursor(@Nullable Cursor<N> parent, int ordinal, Root subtree, boolean replaced) {
    this.parent = parent;
    this.ordinal = ordinal;
    node = subtree.node();
    type = subtree.type();
    edges = subtree.edges();
    depth = parent == null ? 0 : parent.depth + 1;
    inReplacement = replaced || (parent != null && parent.inReplacement);
  }

  /** Returns a cursor at a root, which moves through the nodes of that view. */
  public static <N> Cursor<N> of(TreeView<N> root) {
    return new Cursor<>(null, 0, root.treeNodeRoot(), false);
  }

  /** Short for {@code of(root.acrossFamilies())}, where every family has the supertype. */
  public static Cursor<TreeNode<?>> acrossFamilies(TreeNode<?> root) {
    return new Cursor<>(null, 0, root.acrossFamilies().treeNodeRoot(), false);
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

  /** Returns the nearest ancestor that is an instance of a type. */
  public <T> Optional<T> enclosing(Class<T> wanted) {
    return ancestors().map(Cursor::node).filter(wanted::isInstance).findFirst().map(wanted::cast);
  }

  /** Returns the children, in declaration order. */
  public List<Cursor<N>> children() {
    List<Child> children = findChildren();
    return IntStream.range(0, children.size()).mapToObj(i -> down(children, i)).toList();
  }

  /** Returns the parent's child before this one, in whichever component. */
  public Optional<Cursor<N>> previousSibling() {
    return sibling(ordinal - 1);
  }

  /** Returns the parent's child after this one, in whichever component. */
  public Optional<Cursor<N>> nextSibling() {
    return sibling(ordinal + 1);
  }

  /**
   * Returns the name of the parent's component that holds this node, followed by those of any
   * helper records, as in {@code "arms.body"}. At the root it is empty.
   */
  public String component() {
    return parent == null ? "" : place().path().component();
  }

  /** Returns the position in that component's outermost list, array or map, or -1 without one. */
  public int index() {
    return parent == null ? -1 : place().path().index();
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
      cursor = cursor.childAt(path, offset);
      offset += cursor.place().path().toString().length() + 1;
    }
    return cursor;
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
    while (a != b && a != null && b != null && a.node() == b.node() && a.ordinal == b.ordinal) {
      a = a.parent;
      b = b.parent;
    }
    return a == b;
  }

  @Override
  public int hashCode() {
    int above = parent == null ? 0 : System.identityHashCode(parent.node());
    return Objects.hash(System.identityHashCode(node()), above, ordinal, depth);
  }

  /** Returns the node's class and the end of its path, as in {@code "Lit at args[2].left"}. */
  @Override
  public String toString() {
    String path = (depth > STEPS_IN_MESSAGES ? "..." : "") + lastSteps(STEPS_IN_MESSAGES);
    return typeName() + " at " + (parent == null ? "the root" : path);
  }

  NodeType type() {
    return type;
  }

  /** Returns whether an enter hook put this node, or one above it, into the tree. */
  boolean isInReplacement() {
    return inReplacement;
  }

  /** Returns this node's place in its parent. */
  Child place() {
    return Objects.requireNonNull(parent).findChildren().get(ordinal);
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
    String slot = parent == null ? "the root" : parent.typeName() + "." + place().path().describe();
    return new TreeException("Cannot set " + slot + " (" + this + "): " + reason);
  }

  private String typeName() {
    return type.simpleName();
  }

  private String lastSteps(int count) {
    Deque<String> steps = new ArrayDeque<>();
    for (Cursor<N> at = this; at.parent != null && steps.size() < count; at = at.parent) {
      steps.addFirst(at.place().path().toString());
    }
    return String.join(".", steps);
  }

  private Cursor<N> childAt(String path, int offset) {
    List<Child> children = findChildren();
    for (int i = 0; i < children.size(); i++) {
      if (ComponentNames.startsAt(path, offset, children.get(i).path().toString())) {
        return down(children, i);
      }
    }
    String rest = path.substring(offset, Math.min(path.length(), offset + 80));
    throw new TreeException("Cannot follow \"" + rest + "\": " + this + " has no such child");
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
    return new Cursor<>(this, at, new Root(child.type(), child.node(), edges), false);
  }

  private List<Child> findChildren() {
    List<Child> children = wideChildren;
    if (children == null) {
      children = Child.allOf(type, node, edges);
      if (children.size() >= WIDE) {
        wideChildren = List.copyOf(children);
      }
    }
    return children;
  }
}
