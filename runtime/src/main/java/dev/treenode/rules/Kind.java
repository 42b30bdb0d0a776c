package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.Slots;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import dev.treenode.spi.Walker;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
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

  private final NodeType type;
  private final boolean crossesFamilies;

  Kind(TreeNode<?> sample, List<Rule> all) {
    nodeClass = sample.getClass();
    type = sample.treeNodeType();
    matches =
        IntStream.range(0, all.size()).filter(i -> all.get(i).type().isInstance(sample)).toArray();
    rules = Arrays.stream(matches).mapToObj(all::get).toArray(Rule[]::new);
    isLeaf = !hasSlot(type, slot -> true);
    crossesFamilies = hasSlot(type, Shape.Node::inner);
  }

  /** Passes the children and inner children to a walker, by generated code if that finds all. */
  TreeNode<?> mapChildren(TreeNode<?> node, Walker walker, int depth) {
    return crossesFamilies
        ? Slots.mapAtDepth(type, node, walker, depth)
        : type.mapChildren(node, walker, depth);
  }

  private static boolean hasSlot(Product product, Predicate<Shape.Node> test) {
    return IntStream.range(0, product.componentCount())
        .anyMatch(i -> hasSlot(product.shape(i), test));
  }

  private static boolean hasSlot(Shape shape, Predicate<Shape.Node> test) {
    if (shape instanceof Shape.Node slot) {
      return test.test(slot);
    } else if (shape instanceof Shape.Helper helper) {
      return hasSlot(helper.product(), test);
    } else if (shape instanceof Shape.OneOf oneOf) {
      return oneOf.alternatives().stream().anyMatch(alternative -> hasSlot(alternative, test));
    }
    return !(shape instanceof Shape.Data)
        && (hasSlot(shape.key(), test) || hasSlot(shape.element(), test));
  }
}
