package dev.treenode.samples.benchmarks.trees;

import static dev.treenode.samples.benchmarks.trees.Operation.given;
import static dev.treenode.samples.benchmarks.trees.Operation.plain;
import static dev.treenode.samples.benchmarks.trees.Operation.with;

import dev.treenode.Meta;
import dev.treenode.TreeNode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The methods of {@code TreeNode} that look at one node, each called on every node in turn. */
final class NodeOperations<N extends TreeNode<N>> {
  private final TreenodeModel<N, ?> model;

  NodeOperations(TreenodeModel<N, ?> model) {
    this.model = model;
  }

  Optional<Operation<N, ?>> named(String name) {
    return Optional.ofNullable(call(name)).map(Operation::perNode);
  }

  private @Nullable Operation<N, ?> call(String name) {
    return switch (name) {
      case "children" -> plain(node -> node.children());
      case "innerChildren" -> plain(node -> node.innerChildren());
      case "allChildren" -> plain(node -> node.allChildren());
      case "withNewChildren" ->
          given(model::otherChildren, (node, children) -> node.withNewChildren(children));
      case "mapChildren" -> with(as -> as.function(model.bump()), (node, f) -> node.mapChildren(f));
      case "containsChild" ->
          given(model::lastChildOrSelf, (node, last) -> node.containsChild(last));
      case "makeCopy" -> given(NodeOperations::elements, (node, all) -> node.makeCopy(all));
      case "copyMethod" -> plain(model.bumpByCopyMethod());
      case "nodeName" -> plain(node -> node.nodeName());
      case "productArity" -> plain(node -> node.productArity());
      case "productElement" -> plain(node -> Objects.requireNonNull(node.productElement(0)));
      case "productElementName" -> plain(node -> node.productElementName(0));
      case "productIterator" -> plain(node -> count(node.productIterator()));
      case "mapProductIterator" ->
          with(
              as -> as.<Object, Boolean>function(element -> element instanceof String),
              (node, f) -> node.mapProductIterator(f));
      case "simpleString" -> plain(node -> node.simpleString());
      case "verboseString" -> plain(node -> node.verboseString());
      case "verboseStringWithSuffix" -> plain(node -> node.verboseStringWithSuffix());
      case "meta" -> plain(node -> node.meta().origin().line().isPresent());
      case "withMeta" -> plain(node -> node.withMeta(Meta.NONE));
      default -> null;
    };
  }

  static Object[] elements(TreeNode<?> node) {
    List<@Nullable Object> elements = new ArrayList<>();
    node.productIterator().forEachRemaining(elements::add);
    return elements.toArray();
  }

  private static int count(Iterator<?> elements) {
    int count = 0;
    while (elements.hasNext()) {
      count += elements.next() == null ? 0 : 1;
    }
    return count;
  }
}
