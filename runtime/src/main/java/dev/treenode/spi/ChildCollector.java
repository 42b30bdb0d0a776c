package dev.treenode.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the children in a value. Most nodes have one or two, which need no array. */
public final class ChildCollector extends ChildMapper {
  private @Nullable Object first;
  private @Nullable Object second;
  private @Nullable List<Object> all;

  private ChildCollector(Edges edges) {
    super(Selection.everything(edges));
  }

  /** Returns the children of a node, or those in a container, as an unmodifiable list. */
  @SuppressWarnings("unchecked") // The caller knows the family's type.
  public static <N> List<N> childrenIn(Shape shape, Object value, Edges edges) {
    ChildCollector collector = new ChildCollector(edges);
    shape.visit(collector, value, 1);
    return (List<N>) collector.children();
  }

  @Override
  public Object pastLimit(Family family, Object child) {
    if (first == null) {
      first = child;
    } else if (second == null) {
      second = child;
    } else {
      if (all == null) {
        all = new ArrayList<>();
        all.add(first);
        all.add(second);
      }
      all.add(child);
    }
    return child;
  }

  private List<?> children() {
    if (first == null || second == null) {
      return first == null ? List.of() : List.of(first);
    }
    return all == null ? List.of(first, second) : List.copyOf(all);
  }
}
