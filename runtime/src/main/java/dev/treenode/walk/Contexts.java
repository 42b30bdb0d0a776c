package dev.treenode.walk;

import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One context that an enter hook passes down, linked to those that the node's hooks passed before.
 *
 * @param component the children that get it, or null for all
 * @param byIndex if given, supplies the context in place of {@code context}
 */
record Contexts(
    @Nullable String component,
    @Nullable Object context,
    @Nullable IntFunction<?> byIndex,
    @Nullable Contexts earlier) {
  private record Deferred(IntFunction<?> byIndex, int index) {}

  /** Gives a frame one context for all its children, or a table with one for each. */
  void applyTo(Frame frame, Edges edges) {
    if (component == null && earlier == null) {
      frame.passedDown = context;
      return;
    }
    Deque<Contexts> requests = new ArrayDeque<>(2);
    for (Contexts each = this; each != null; each = each.earlier) {
      requests.push(each);
    }
    List<Child> children = Child.allOf(frame.type, frame.node, edges);
    @Nullable Object[] table = new Object[children.size()];
    Arrays.fill(table, frame.context);
    requests.forEach(request -> request.fill(table, frame.type, children));
    frame.byChild = table;
  }

  private void fill(@Nullable Object[] table, NodeType parent, List<Child> children) {
    if (component != null) {
      ComponentNames.require(parent, component);
    }
    for (int i = 0; i < table.length; i++) {
      Path path = children.get(i).path();
      if (component == null || ComponentNames.holds(component, path)) {
        table[i] = byIndex == null ? context : new Deferred(byIndex, path.index());
      }
    }
  }

  /** Frees a frame's table once one context will do for the children that are left. */
  static void dropIfSpent(Frame frame, @Nullable Object[] table) {
    Object last = table[table.length - 1];
    if (frame.childCount >= table.length - 1 && !(last instanceof Deferred)) {
      frame.passToRest(last);
    }
  }

  /** Works out one child's context in a frame's table, if that was left until now. */
  static void settle(@Nullable Object[] table, int child) {
    if (table[child] instanceof Deferred deferred) {
      table[child] = deferred.byIndex().apply(deferred.index());
    }
  }
}
