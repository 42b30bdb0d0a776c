package dev.treenode.walk;

import dev.treenode.spi.Child;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Collects the contexts that the enter hooks of one node pass down, and gives each child its own.
 */
final class Contexts {
  /** A null component stands for all; {@code byIndex}, if given, supplies the context. */
  private record Request(
      @Nullable String component, @Nullable Object context, @Nullable IntFunction<?> byIndex) {}

  private record Deferred(IntFunction<?> byIndex, int index) {}

  private final List<Request> requests = new ArrayList<>();

  void request(
      @Nullable String component, @Nullable Object context, @Nullable IntFunction<?> byIndex) {
    requests.add(new Request(component, context, byIndex));
  }

  /** Puts the requests in a frame, forgets them, and returns whether there were any. */
  boolean resolve(Frame frame, Edges edges) {
    if (requests.isEmpty()) {
      return false;
    } else if (requests.size() == 1 && requests.get(0).component() == null) {
      frame.passedDown = requests.get(0).context();
    } else {
      frame.byChild =
          byChild(frame.type, Child.allOf(frame.type, frame.node, edges), frame.context);
    }
    requests.clear();
    return true;
  }

  private @Nullable Object[] byChild(
      NodeType parent, List<Child> children, @Nullable Object inherited) {
    @Nullable Object[] table = new Object[children.size()];
    Arrays.fill(table, inherited);
    for (Request request : requests) {
      String component = request.component();
      IntFunction<?> byIndex = request.byIndex();
      if (component != null) {
        ComponentNames.require(parent, component);
      }
      for (int i = 0; i < table.length; i++) {
        Child child = children.get(i);
        if (component == null || ComponentNames.holds(component, child.path())) {
          table[i] =
              byIndex == null ? request.context() : new Deferred(byIndex, child.path().index());
        }
      }
    }
    return table;
  }

  /** Frees a frame's table once one context will do for the children that are left. */
  static void dropIfSpent(Frame frame, @Nullable Object[] table) {
    Object last = table[table.length - 1];
    if (frame.childCount >= table.length - 1 && !(last instanceof Deferred)) {
      frame.passedDown = last;
      frame.byChild = null;
    }
  }

  /** Works out one child's context in a frame's table, if that was left until now. */
  static void settle(@Nullable Object[] table, int child) {
    if (table[child] instanceof Deferred deferred) {
      table[child] = deferred.byIndex().apply(deferred.index());
    }
  }
}
