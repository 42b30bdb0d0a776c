package dev.treenode.walk;

import dev.treenode.spi.IdentityTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what {@link Walk#visitOnce} made of each node object under each context, for the next
 * path that leads there. A chain of scopes takes longer to compare with each level, so contexts are
 * compared only at a node that is reached again, and hashed only if it gets another visit.
 */
final class Visited {
  /** An overflow is slow, so after this many, no class that had one is compared any more. */
  private static final int MOST_OVERFLOWS = 64;

  /**
   * All chains of a record with no other component have one hash, and each takes long to compare.
   */
  private static final int MOST_COLLISIONS = 256;

  private final IdentityTable<Visit> latest = new IdentityTable<>();

  /** A node's other visits, by the first context that was equal to theirs. */
  private final IdentityTable<Visit> earlier = new IdentityTable<>();

  private final Map<Integer, List<Object>> byHash = new HashMap<>();
  private final IdentityTable<Object> groups = new IdentityTable<>();

  /** The classes of the contexts whose own methods have overflowed the stack. */
  private final Set<Class<?>> recursive = new HashSet<>();

  /** The nodes at which {@code equals} has overflowed the stack. */
  private final IdentityTable<Boolean> overflowedAt = new IdentityTable<>();

  private int overflows;

  // The last pair that differed, which a whole subtree may inherit.
  private @Nullable Object differed;
  private @Nullable Object differedFrom;

  @Nullable Visit get(Object node, @Nullable Object context) {
    Visit visit = latest.get(node);
    if (visit == null || areEqual(node, context, visit.context())) {
      return visit;
    }
    visit = earlier.get(node, groupOf(context));
    // A hook may have changed one of two contexts since they were found equal.
    return visit != null && areEqual(node, context, visit.context()) ? visit : null;
  }

  void put(Object node, Visit visit) {
    Visit before = latest.put(node, null, visit);
    if (before != null) {
      earlier.put(node, groupOf(before.context()), before);
    }
  }

  /** Hashes each context object once, however many nodes inherit it. */
  private @Nullable Object groupOf(@Nullable Object context) {
    Object group = context == null ? null : groups.get(context);
    if (group != null || context == null || recursive.contains(context.getClass())) {
      return group == null ? context : group;
    }
    try {
      List<Object> alike = byHash.computeIfAbsent(context.hashCode(), hash -> new ArrayList<>(1));
      if (alike.size() == MOST_COLLISIONS) {
        return context;
      }
      int index = alike.indexOf(context);
      if (index < 0) {
        alike.add(context);
      }
      group = index < 0 ? context : alike.get(index);
    } catch (StackOverflowError linkedScopes) {
      // Identity is always right, if not always as quick.
      recursive.add(context.getClass());
      return context;
    }
    groups.put(context, null, group);
    return group;
  }

  private boolean areEqual(Object node, @Nullable Object a, @Nullable Object b) {
    if (a == b || a == null || b == null) {
      return a == b;
    } else if ((a == differed && b == differedFrom)
        || (recursive.contains(a.getClass())
            && (overflows >= MOST_OVERFLOWS || overflowedAt.get(node) != null))) {
      return false;
    }
    try {
      if (a.equals(b)) {
        return true;
      }
    } catch (StackOverflowError linkedScopes) {
      recursive.add(a.getClass());
      overflowedAt.put(node, null, true);
      overflows++;
    }
    differed = a;
    differedFrom = b;
    return false;
  }
}
