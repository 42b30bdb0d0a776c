package dev.treenode.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Any number of nodes in the place of one; none deletes it. A pass may return one for a child.
 *
 * @param nodes what goes in the child's place
 */
public record Splice(List<?> nodes) {
  /** Returns the node for a place that holds exactly one. */
  Object onlyNode() {
    if (nodes.size() == 1) {
      return nodes.get(0);
    }
    throw new Misfit(
        nodes.isEmpty()
            ? "the child is required; only a list, array or Optional can lose one"
            : "the slot holds one node, not "
                + nodes.size()
                + "; only a list or array takes several");
  }

  /** Returns the elements with each splice opened, and the same array if there is none. */
  static @Nullable Object[] flatten(@Nullable Object[] elements) {
    int first = 0;
    while (first < elements.length && !(elements[first] instanceof Splice)) {
      first++;
    }
    if (first == elements.length) {
      return elements;
    }
    List<@Nullable Object> flat = new ArrayList<>();
    for (Object element : elements) {
      flat.addAll(element instanceof Splice splice ? splice.nodes : Collections.singleton(element));
    }
    return flat.toArray();
  }
}
