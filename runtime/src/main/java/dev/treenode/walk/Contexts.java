package dev.treenode.walk;

import dev.treenode.spi.Child;
import dev.treenode.spi.Root;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Collects what the enter hooks of one node pass down, and deals it out to the children. */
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

  boolean hasRequests() {
    return !requests.isEmpty();
  }

  /** Turns the requests into a table for {@link #forChild}, and forgets them. */
  @Nullable Object[] resolve(Root parent, @Nullable Object inherited) {
    boolean sameForAll = requests.size() == 1 && requests.get(0).component() == null;
    @Nullable Object[] table =
        sameForAll
            ? new Object[] {requests.get(0).context()}
            : byChild(parent, Child.allOf(parent.type(), parent.node(), parent.edges()), inherited);
    requests.clear();
    return table;
  }

  private @Nullable Object[] byChild(
      Root parent, List<Child> children, @Nullable Object inherited) {
    @Nullable Object[] table = new Object[children.size()];
    Arrays.fill(table, inherited);
    for (Request request : requests) {
      String component = request.component();
      IntFunction<?> byIndex = request.byIndex();
      if (component != null) {
        ComponentNames.require(parent.type(), component);
      }
      for (int i = 0; i < table.length; i++) {
        Child child = children.get(i);
        if (component == null || ComponentNames.holds(component, child)) {
          table[i] =
              byIndex == null ? request.context() : new Deferred(byIndex, child.path().index());
        }
      }
    }
    return table;
  }

  /** Returns a child's context. A table of one entry serves every child. */
  static @Nullable Object forChild(@Nullable Object[] table, int ordinal) {
    Object entry = table[Math.min(ordinal, table.length - 1)];
    return entry instanceof Deferred deferred ? deferred.byIndex().apply(deferred.index()) : entry;
  }
}
