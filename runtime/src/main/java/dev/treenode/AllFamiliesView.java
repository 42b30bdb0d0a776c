package dev.treenode;

import dev.treenode.spi.Edges;
import dev.treenode.spi.Root;
import java.util.List;
import java.util.function.Function;

/**
 * A view of a tree in which every operation also enters the nodes of other families, such as a
 * plan's expressions. Its nodes may be of any family, but a rewrite still returns a node of the
 * root's.
 *
 * @param <N> the root type of the root's family
 */
@SuppressWarnings("unchecked") // A rewrite checks that the root stays in its family.
public final class AllFamiliesView<N> extends View<Object> {
  AllFamiliesView(Root root) {
    super(root.along(Edges.ALL));
  }

  @Override
  public N withNewChildren(List<?> children) {
    return (N) super.withNewChildren(children);
  }

  @Override
  public N mapChildren(Function<Object, ?> function) {
    return (N) super.mapChildren(function);
  }

  @Override
  public N transform(Function<Object, ?> rule) {
    return transformDown(rule);
  }

  @Override
  public <T> N transform(Class<T> type, Function<? super T, ?> rule) {
    return transformDown(type, rule);
  }

  @Override
  public N transformDown(Function<Object, ?> rule) {
    return (N) super.transformDown(rule);
  }

  @Override
  public <T> N transformDown(Class<T> type, Function<? super T, ?> rule) {
    return (N) super.transformDown(type, rule);
  }

  @Override
  public N transformUp(Function<Object, ?> rule) {
    return (N) super.transformUp(rule);
  }

  @Override
  public <T> N transformUp(Class<T> type, Function<? super T, ?> rule) {
    return (N) super.transformUp(type, rule);
  }
}
