package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.spi.NodeType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A class of nodes, as a list of rules sees it. */
final class Kind {
  final Class<?> nodeClass;

  /** The indices of the rules that take this class. */
  final int[] matches;

  /** The rules at those indices. */
  final Rule[] rules;

  /** Whether the class has no slot for a node of any family. */
  final boolean isLeaf;

  /** Dispatches sooner than a node does, where the kind is already at hand. */
  final NodeType type;

  Kind(TreeNode<?> sample, List<Rule> all) {
    nodeClass = sample.getClass();
    type = sample.treeNodeType();
    matches =
        IntStream.range(0, all.size()).filter(i -> all.get(i).type().isInstance(sample)).toArray();
    rules = Arrays.stream(matches).mapToObj(all::get).toArray(Rule[]::new);
    isLeaf = !type.holdsNodes();
  }
}
