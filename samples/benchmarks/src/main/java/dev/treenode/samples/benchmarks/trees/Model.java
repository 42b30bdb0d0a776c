package dev.treenode.samples.benchmarks.trees;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A subject's nodes, and its way to do each operation. */
public interface Model<T> {
  /** A node, taken apart without the help of the library that is being measured. */
  record Parts<T>(int kind, int value, List<T> children) {}

  /** Returns the number of node types. */
  int types();

  /** Returns whether a value is one of this model's nodes. */
  boolean isNode(Object value);

  /** Makes a node. The list of children is only lent. */
  T node(int kind, int value, List<T> children);

  /** Takes a node apart. */
  Parts<T> parts(T node);

  /** Returns an operation, by its name and any way of calling it: {@code transformUp.class}. */
  Operation<T, ?> operation(String name);

  /** Returns passes that are never timed, but that share call sites with those that are. */
  List<Consumer<T>> otherPasses();

  /** Returns an equal tree that shares no node with this one. */
  default T copy(T tree) {
    return Blueprint.of(this, tree).build(this);
  }

  /** Returns the number of a tree's last node, which is the slowest to reach. */
  default int lastNumber(T tree) {
    return Blueprint.nodes(this, tree).size() - 1;
  }

  /** Returns a node's children, with a new literal in place of the first. */
  default List<T> otherChildren(T node) {
    List<T> children = new ArrayList<>(parts(node).children());
    if (!children.isEmpty()) {
      children.set(0, node(Blueprint.LITERAL, -1, List.of()));
    }
    return List.copyOf(children);
  }

  /** Returns a node's last child, or for a leaf the node itself. */
  default T lastChildOrSelf(T node) {
    List<T> children = parts(node).children();
    return children.isEmpty() ? node : children.get(children.size() - 1);
  }

  /** Returns a result with any library's own containers turned into the JDK's. */
  default Object inJdkTypes(Object result) {
    return result;
  }
}
