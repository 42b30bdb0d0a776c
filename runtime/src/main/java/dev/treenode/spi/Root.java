package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where an operation starts: a node, its type, and whether the operation crosses families. */
public final class Root {
  private final NodeType type;
  private final Object node;
  private final Edges edges;

  /** Creates a root whose operations stay in its family. */
  public Root(NodeType type, Object node) {
    this(type, node, Edges.CHILDREN);
  }

  /** Creates a root whose operations follow some edges. */
  public Root(NodeType type, Object node, Edges edges) {
    this.type = type;
    this.node = node;
    this.edges = edges;
  }

  /** Returns the node's type. */
  public NodeType type() {
    return type;
  }

  /** Returns the node. */
  public Object node() {
    return node;
  }

  /** Returns which nodes count as children. */
  public Edges edges() {
    return edges;
  }

  /** Returns this root for operations that follow other edges. */
  public Root along(Edges others) {
    return others == edges ? this : new Root(type, node, others);
  }

  /**
   * Returns the selection of the nodes that {@linkplain NodeType#mayBe may be} instances of a
   * class.
   *
   * @throws TreeException if no node within reach of this root's family can be one
   */
  public Selection select(Class<?> wanted) {
    return type.family().select(Objects.requireNonNull(wanted, "type"), edges);
  }

  /** Returns the root for what a rewrite made of this one. */
  public Root with(@Nullable Object result) {
    return result == node
        ? this
        : new Root(type.family().typeOf(checked(result)), checked(result), edges);
  }

  /** Returns what a rewrite made of this root, if that is one node of its family. */
  public Object checked(@Nullable Object outcome) {
    Object result = outcome;
    if (outcome instanceof Splice splice) {
      if (splice.nodes().size() != 1) {
        throw refusal("a tree has one root, not " + splice.nodes().size());
      }
      result = splice.nodes().get(0);
    }
    if (result == null) {
      throw refusal("expected a node, but got null. To decline, a rule returns its argument.");
    } else if (result != node && !type.family().rootType().isInstance(result)) {
      throw refusal(
          "expected "
              + type.family().rootType().getName()
              + ", but got "
              + result.getClass().getName());
    }
    return result;
  }

  private TreeException refusal(String problem) {
    return new TreeException("Cannot replace the root, " + type.simpleName() + ": " + problem);
  }
}
