package dev.treenode.internal;

import dev.treenode.spi.ChildCollector;
import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.ChildStack;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads and replaces the nodes one level below a node. */
public final class Children {
  private Children() {}

  @SuppressWarnings("unchecked") // The caller knows the family's type.
  public static <N> List<N> of(Root parent) {
    return parent.edges() == Edges.CHILDREN
        ? (List<N>) parent.type().family().children(parent.node())
        : ChildCollector.childrenIn(parent.type(), parent.node(), parent.edges());
  }

  /** Returns the children that are instances of a class. */
  public static <T> List<T> of(Root parent, Class<T> wanted) {
    parent.select(wanted);
    return of(parent).stream().filter(wanted::isInstance).map(wanted::cast).toList();
  }

  /** Returns the children, each with its type. */
  public static List<Root> rootsOf(Root parent) {
    return mapRoots(parent, (child, position) -> child.along(Edges.CHILDREN));
  }

  /**
   * Returns what a function makes of each child, with its type and the parent's edges, and its
   * position.
   */
  public static <R> List<R> mapRoots(Root parent, BiFunction<Root, Integer, R> function) {
    if (isLeaf(parent)) {
      return List.of();
    }
    List<R> results = new ArrayList<>(4);
    new ChildMapper(Selection.everything(parent.edges())) {
      @Override
      public Object pastLimit(Family family, Object child) {
        results.add(
            function.apply(new Root(family.typeOf(child), child, parent.edges()), results.size()));
        return child;
      }
    }.mapChildren(parent.type(), parent.node());
    return Collections.unmodifiableList(results);
  }

  /** Returns whether a child is structurally equal to a node. */
  public static boolean contains(Root parent, Object node) {
    for (Root child : rootsOf(parent)) {
      if (Comparison.equal(child.type(), child.node(), node)) {
        return true;
      }
    }
    return false;
  }

  /** Half of a tree is leaves, which need no pass. */
  private static boolean isLeaf(Root node) {
    return !node.type().holds(node.edges());
  }

  public static Object replace(Root parent, List<?> children) {
    if (children.isEmpty() && isLeaf(parent)) {
      return parent.node();
    }
    ChildStack stack = new ChildStack(Selection.everything(parent.edges()));
    for (Object child : children) {
      stack.push(DataShape.ANY, child);
    }
    try {
      return stack.rebuild(parent.type(), parent.node(), 0);
    } catch (RuntimeException e) {
      // A wrong count can first show as a misfit, or as a constructor's complaint.
      int count = of(parent).size();
      throw count == stack.size() ? e : ChildStack.wrongCount(parent.type(), count, stack.size());
    }
  }

  /** Applies a function to the children that are instances of a class. */
  @SuppressWarnings("unchecked")
  public static <T> Object map(Root parent, Class<?> wanted, Function<T, ?> function) {
    Objects.requireNonNull(function, "function");
    parent.select(wanted);
    if (isLeaf(parent)) {
      return parent.node();
    }
    try (OriginScope scope = OriginScope.open()) {
      return new ChildMapper(Selection.everything(parent.edges())) {
        @Override
        public @Nullable Object pastLimit(Family family, Object child) {
          scope.moveTo(family, child);
          return wanted.isInstance(child) ? function.apply((T) child) : child;
        }
      }.mapChildren(parent.type(), parent.node());
    }
  }
}
