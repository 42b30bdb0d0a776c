package dev.treenode.walk;

import dev.treenode.spi.IdentityTable;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what {@link Walk#visitOnce} made of each node object under each context, for the next
 * path that leads there.
 */
final class Visited {
  /**
   * The last depth at which contexts are compared with {@code equals}. Scopes that link to their
   * parents take longer to compare with each level.
   */
  private static final int DEEPEST_COMPARED = 256;

  private final IdentityTable<Visit> visits = new IdentityTable<>();

  /** The first of each group of equal contexts, under which the whole group's visits are kept. */
  private final Map<Object, Object> firstOfEquals = new HashMap<>();

  private final IdentityTable<Object> groups = new IdentityTable<>();
  private boolean tooDeepToCompare;

  @Nullable Visit get(Frame frame) {
    Object context = frame.context;
    Visit visit = visits.get(frame.original, groupOf(frame));
    // A hook may have changed one of two contexts since they were found equal.
    return visit == null || visit.context() == context || areEqual(visit.context(), context)
        ? visit
        : null;
  }

  void put(Frame frame, Visit visit) {
    visits.put(frame.original, groupOf(frame), visit);
  }

  /** Hashes each context object once, however many nodes inherit it. */
  private @Nullable Object groupOf(Frame frame) {
    Object context = frame.context;
    if (context == null) {
      return null;
    }
    Object group = groups.get(context);
    if (group == null) {
      boolean compares =
          context instanceof Number
              || context instanceof String
              || context instanceof Character
              || (frame.depth <= DEEPEST_COMPARED && !tooDeepToCompare);
      try {
        group = compares ? firstOfEquals.putIfAbsent(context, context) : null;
      } catch (StackOverflowError linkedScopes) {
        // A chain of records hashes by recursion. Identity is always right, if not always as quick.
        tooDeepToCompare = true;
      }
      group = group == null ? context : group;
      groups.put(context, null, group);
    }
    return group;
  }

  private boolean areEqual(@Nullable Object a, @Nullable Object b) {
    try {
      return Objects.equals(a, b);
    } catch (StackOverflowError linkedScopes) {
      tooDeepToCompare = true;
      return false;
    }
  }
}
