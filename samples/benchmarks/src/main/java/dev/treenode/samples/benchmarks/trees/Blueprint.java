package dev.treenode.samples.benchmarks.trees;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * A tree that belongs to no library: the kind, value and child count of each node in post-order.
 */
public final class Blueprint {
  static final int LITERAL = 0;

  /** A value is also the index of a name, which is one letter. */
  private static final List<String> NAMES = List.of("a", "b", "c", "d", "e", "f", "g", "h");

  private static final int FIELDS = 3;

  private int[] fields = new int[4 * FIELDS];
  private int length;

  /** Returns the name that stands for a value in a variable or a call. */
  public static String name(int value) {
    return NAMES.get(value);
  }

  /** The inverse of {@link #name}. */
  public static int value(String name) {
    return NAMES.indexOf(name);
  }

  static int names() {
    return NAMES.size();
  }

  /** Returns a tree's nodes in post-order, at any depth. */
  static <T> List<T> nodes(Model<T> model, T root) {
    Deque<T> postOrder = new ArrayDeque<>();
    Deque<T> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      T node = pending.pop();
      postOrder.push(node);
      model.parts(node).children().forEach(pending::push);
    }
    return new ArrayList<>(postOrder);
  }

  static <T> Blueprint of(Model<T> model, T root) {
    var blueprint = new Blueprint();
    for (T node : nodes(model, root)) {
      Model.Parts<T> parts = model.parts(node);
      blueprint.add(parts.kind(), parts.value(), parts.children().size());
    }
    return blueprint;
  }

  /** Adds a node, whose children are the last subtrees added. */
  void add(int kind, int value, int children) {
    if (length == fields.length) {
      fields = Arrays.copyOf(fields, 2 * length);
    }
    fields[length++] = kind;
    fields[length++] = value;
    fields[length++] = children;
  }

  <T> T build(Model<T> model) {
    List<T> subtrees = new ArrayList<>();
    for (int i = 0; i < length; i += FIELDS) {
      List<T> children = subtrees.subList(subtrees.size() - fields[i + 2], subtrees.size());
      T node = model.node(fields[i], fields[i + 1], children);
      children.clear();
      subtrees.add(node);
    }
    return subtrees.get(0);
  }

  int fingerprint() {
    return Arrays.hashCode(Arrays.copyOf(fields, length));
  }
}
