package dev.treenode.spi;

import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Which hooks for sorts one class of scanner or rewriter overrides. Most override none, and calling
 * them all at every node would cost a third of their speed. So each is watched when it first runs,
 * and left out from then on if it was the generated one. Threads that race only repeat that.
 */
final class SortHooks {
  private static final byte UNKNOWN = 0;
  private static final byte GENERATED = 1;
  private static final byte OVERRIDDEN = 2;

  /** No value refers to a class of the user's, so this pins no class loader. */
  private static final Map<Class<?>, SortHooks> BY_CLASS = new WeakHashMap<>();

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Needed(int[] sorts) {}

  /** For each sort, what its enter hook is, and then its exit hook. */
  private final byte[] states;

  /** By each type's number, once all its hooks have run. */
  private volatile @Nullable Needed[] byType = {};

  /** The steps of each type that needs no hook but its own, by its number. */
  volatile int[] directSteps = {};

  private SortHooks(int sorts) {
    states = new byte[2 * sorts];
  }

  static synchronized SortHooks of(Class<?> hooks, int sorts) {
    SortHooks known = BY_CLASS.get(hooks);
    if (known == null) {
      known = new SortHooks(sorts);
      BY_CLASS.put(hooks, known);
    }
    return known;
  }

  boolean isKnown(int sort, boolean entering) {
    return states[2 * sort + (entering ? 0 : 1)] != UNKNOWN;
  }

  boolean isGenerated(int sort, boolean entering) {
    return states[2 * sort + (entering ? 0 : 1)] == GENERATED;
  }

  void learn(int sort, boolean entering, boolean generated) {
    states[2 * sort + (entering ? 0 : 1)] = generated ? GENERATED : OVERRIDDEN;
  }

  /** Returns {@link #directSteps} with a type's steps, or null if it may need a sort's hook. */
  int @Nullable [] addIfDirect(Product product, int steps, Class<?>[] sorts) {
    if (product instanceof NodeType type && neededAt(type, sorts).length > 0) {
      return null;
    }
    int[] table = directSteps;
    table = product.id < table.length ? table : Arrays.copyOf(table, 2 * product.id + 16);
    table[product.id] = steps;
    directSteps = table;
    return table;
  }

  /** Returns the sorts of a type whose hooks may be overridden, from the widest. */
  int[] neededAt(NodeType type, Class<?>[] sorts) {
    @Nullable Needed[] table = byType;
    Needed known = type.id < table.length ? table[type.id] : null;
    if (known != null) {
      return known.sorts;
    }
    int[] found = new int[sorts.length];
    int count = 0;
    boolean settled = true;
    for (int sort = 0; sort < sorts.length; sort++) {
      if (type.mayBe(sorts[sort]) && !(isGenerated(sort, true) && isGenerated(sort, false))) {
        found[count++] = sort;
        settled &= isKnown(sort, true) && isKnown(sort, false);
      }
    }
    Needed needed = new Needed(Arrays.copyOf(found, count));
    if (settled) {
      table = type.id < table.length ? table : Arrays.copyOf(table, 2 * type.id + 16);
      table[type.id] = needed;
      byType = table;
    }
    return needed.sorts;
  }
}
