package dev.treenode.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A map whose keys are compared by identity, and from which nothing is removed. A key is an object
 * and, optionally, a context. On large trees it is faster than an {@code IdentityHashMap}, which
 * reads every key each time it grows, and scatters references over an old array that the collector
 * must then scan.
 */
public final class IdentityTable<V> {
  /**
   * Each holds a key's hash in its high half and its index plus one in its low half. Zero is an
   * empty slot.
   */
  private long[] slots = new long[32];

  private final List<Object> keys = new ArrayList<>();
  private final List<@Nullable Object> contexts = new ArrayList<>();
  private final List<V> values = new ArrayList<>();

  /** Creates an empty table. */
  public IdentityTable() {}

  public @Nullable V get(Object key) {
    return get(key, null);
  }

  public @Nullable V get(Object key, @Nullable Object context) {
    int index = indexOf(key, context);
    return index < 0 ? null : values.get(index);
  }

  private int indexOf(Object key, @Nullable Object context) {
    int hash = hash(key, context);
    int mask = slots.length - 1;
    for (int i = hash & mask; slots[i] != 0; i = (i + 1) & mask) {
      int index = (int) slots[i] - 1;
      if ((int) (slots[i] >>> 32) == hash
          && keys.get(index) == key
          && contexts.get(index) == context) {
        return index;
      }
    }
    return -1;
  }

  /** Sets the value of a key, and returns the one that it had, or null. */
  public @Nullable V put(Object key, @Nullable Object context, V value) {
    int index = indexOf(key, context);
    if (index >= 0) {
      return values.set(index, value);
    }
    if (keys.size() == slots.length / 2) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long slot : old) {
        if (slot != 0) {
          place(slot);
        }
      }
    }
    keys.add(key);
    contexts.add(context);
    values.add(value);
    place((long) hash(key, context) << 32 | keys.size());
    return null;
  }

  private void place(long slot) {
    int mask = slots.length - 1;
    int i = (int) (slot >>> 32) & mask;
    while (slots[i] != 0) {
      i = (i + 1) & mask;
    }
    slots[i] = slot;
  }

  private static int hash(Object key, @Nullable Object context) {
    return 31 * System.identityHashCode(context) + System.identityHashCode(key);
  }
}
