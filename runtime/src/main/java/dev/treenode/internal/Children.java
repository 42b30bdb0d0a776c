package dev.treenode.internal;

import dev.treenode.TreeNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Reads and replaces the nodes one level below a node. */
public final class Children {
  private Children() {}

  public static <N> List<N> of(TreeNode<?> node) {
    ChildStack stack = new ChildStack();
    stack.pushChildren(node);
    return stack.copyFrom(0);
  }

  public static TreeNode<?> replace(TreeNode<?> node, List<? extends TreeNode<?>> children) {
    int given = children.size();
    ChildStack stack = new ChildStack(/* crossesFamilies= */ false, given);
    for (TreeNode<?> child : children) {
      stack.push(child);
    }
    try {
      return stack.rebuild(node, 0);
    } catch (RuntimeException e) {
      // A wrong count can first show as a misfit, or as a constructor's complaint.
      int count = of(node).size();
      throw count == given ? e : ChildStack.wrongCount(node, count, given);
    }
  }

  public static <T> List<T> inner(TreeNode<?> node, Class<?> type) {
    if (!node.treeNodeType().holdsInnerChildren()) {
      return List.of();
    }
    List<Object> found = new ArrayList<>();
    Slots.map(
        node,
        (child, inner, component) -> {
          if (inner && type.isInstance(child)) {
            found.add(child);
          }
          return child;
        });
    return Containers.unmodifiable(found.toArray());
  }

  public static <T> TreeNode<?> mapInner(
      TreeNode<?> node, Class<T> type, Function<? super T, ?> function) {
    try (Scope scope = Scope.open(null)) {
      return Slots.map(
          node,
          (child, inner, component) -> {
            if (!inner || !type.isInstance(child)) {
              return child;
            }
            scope.originOf(child);
            return function.apply(type.cast(child));
          });
    }
  }

  public static List<TreeNode<?>> all(TreeNode<?> node) {
    List<TreeNode<?>> all = new ArrayList<>(of(node));
    all.addAll(inner(node, Object.class));
    return Collections.unmodifiableList(all);
  }
}
