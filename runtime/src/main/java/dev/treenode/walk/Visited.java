package dev.treenode.walk;

import dev.treenode.spi.IdentityTable;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what {@link Walk#visitOnce} made of each node object under each context, for the next
 * path that leads there. Contexts are compared only at a node that is reached again, and hashed
 * only if it gets another visit.
 */
final class Visited {
  private final IdentityTable<Visit> latest = new IdentityTable<>();
  private final IdentityTable<Map<@Nullable Object, Visit>> earlier = new IdentityTable<>();

  @Nullable Visit get(Object node, @Nullable Object context) {
    Visit visit = latest.get(node);
    if (visit == null || Objects.equals(context, visit.context())) {
      return visit;
    }
    Map<@Nullable Object, Visit> byContext = earlier.get(node);
    return byContext == null ? null : byContext.get(context);
  }

  void put(Visit visit) {
    Visit before = latest.put(visit.original(), null, visit);
    if (before != null) {
      Map<@Nullable Object, Visit> byContext = earlier.get(visit.original());
      if (byContext == null) {
        byContext = new HashMap<>(2);
        earlier.put(visit.original(), null, byContext);
      }
      byContext.put(before.context(), before);
    }
  }
}
