package dev.treenode.samples.benchmarks.trees;

import java.util.List;
import java.util.function.Supplier;

/** A working set that every subject can build from its own nodes. */
interface Forest {
  /** With fewer nodes than this, the branch predictor learns the trees by heart. */
  int WORKING_SET = 200_000;

  /** Returns the middle part of a row's name. */
  String label();

  /** Returns the model of a peer, or of a style of treenode's families. */
  Model<?> model(String style);

  /** Builds the working set. */
  <T> List<T> trees(Model<T> model);

  /** Returns the number of nodes in one of the trees. */
  <T> int size(Model<T> model, T tree);

  /** Returns a source of small trees, on which to pollute the call sites. */
  default <T> Supplier<T> smallTrees(Model<T> model) {
    return RandomTrees.usual(model);
  }
}
