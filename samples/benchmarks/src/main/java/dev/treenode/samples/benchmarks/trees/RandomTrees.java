package dev.treenode.samples.benchmarks.trees;

import dev.treenode.samples.benchmarks.families.Families;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The trees of an input: the same in every JVM, and of the same shapes in every family. */
final class RandomTrees {
  static final int VALUES = 1000;

  private static final int LIST = -1;

  /** What an inner node of a balanced tree may be, each equally likely. */
  private static final int[] ARITIES = {1, 1, 2, 2, 2, 2, 2, 2, 3, LIST};

  private final Input input;
  private final Map<Integer, List<Integer>> kindsByArity = new HashMap<>();
  private final SplittableRandom shapes = new SplittableRandom(1);
  private final SplittableRandom kinds = new SplittableRandom(2);
  private final SplittableRandom values = new SplittableRandom(3);

  RandomTrees(Input input) {
    this.input = input;
  }

  /** Returns a source of the usual trees in a model's nodes. */
  static <T> Supplier<T> usual(Model<T> model) {
    var trees = new RandomTrees(Input.USUAL.withTypes(model.types()));
    return () -> trees.next().build(model);
  }

  /** Returns the kinds, but for the literal, that have a number of children, or else a list. */
  static List<Integer> kindsWith(int arity, int types) {
    List<Integer> kinds = new ArrayList<>();
    for (int kind = Blueprint.LITERAL + 1; kind < types; kind++) {
      if (Families.arity(kind) == arity) {
        kinds.add(kind);
      }
    }
    return kinds.isEmpty() ? kindsWith(LIST, types) : kinds;
  }

  Blueprint next() {
    var tree = new Blueprint();
    switch (input.shape()) {
      case BALANCED -> balanced(tree, input.size());
      case DEEP -> deep(tree, input.size());
      case WIDE -> wide(tree, input.size());
    }
    return tree;
  }

  private void balanced(Blueprint tree, int size) {
    if (size == 1) {
      leaf(tree);
      return;
    }
    int arity = ARITIES[shapes.nextInt(ARITIES.length)];
    int children = Math.min(size - 1, arity == LIST ? shapes.nextInt(2, 6) : arity);
    int left = size - 1;
    for (int toCome = children; toCome > 1; toCome--) {
      int share = (int) Math.round(shapes.nextDouble(0.6, 1.4) * left / toCome);
      share = Math.max(1, Math.min(share, left - (toCome - 1)));
      balanced(tree, share);
      left -= share;
    }
    balanced(tree, left);
    branch(tree, arity == LIST ? LIST : children, children);
  }

  /** Grows to the left, as a long chain of one operator does in a parser. */
  private void deep(Blueprint tree, int size) {
    leaf(tree);
    if (size % 2 == 0) {
      branch(tree, 1, 1);
    }
    for (int i = 0; i < (size - 1) / 2; i++) {
      leaf(tree);
      branch(tree, 2, 2);
    }
  }

  private void wide(Blueprint tree, int size) {
    for (int i = 1; i < size; i++) {
      leaf(tree);
    }
    branch(tree, LIST, size - 1);
  }

  private void leaf(Blueprint tree) {
    if (input.change() != Input.Change.ALL && values.nextBoolean()) {
      tree.add(kindWith(0), kinds.nextInt(Blueprint.names()), 0);
      return;
    }
    int lastDigit =
        switch (input.change()) {
          case NONE -> values.nextInt(1, 10);
          case FEW -> values.nextInt(10);
          case ALL -> 0;
        };
    tree.add(Blueprint.LITERAL, 10 * values.nextInt(VALUES / 10) + lastDigit, 0);
  }

  private void branch(Blueprint tree, int arity, int children) {
    tree.add(kindWith(arity), 0, children);
  }

  private int kindWith(int arity) {
    List<Integer> choices =
        kindsByArity.computeIfAbsent(arity, key -> kindsWith(key, input.types()));
    return choices.get(kinds.nextInt(choices.size()));
  }
}
