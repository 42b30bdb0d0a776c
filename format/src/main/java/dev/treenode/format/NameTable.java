package dev.treenode.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Looks a name up while it is still in a parser's buffer. That spares making and hashing a string
 * for the type of every node.
 *
 * @param <V> what a name stands for
 */
public final class NameTable<V> {
  private static final class Entry<V> {
    final char[] name;
    final V value;
    final @Nullable Entry<V> next;

    Entry(char[] name, V value, @Nullable Entry<V> next) {
      this.name = name;
      this.value = value;
      this.next = next;
    }
  }

  private final @Nullable Entry<V>[] buckets;

  @SuppressWarnings("unchecked") // The array stays in this class.
  NameTable(Map<String, V> values) {
    buckets = (Entry<V>[]) new Entry<?>[Integer.highestOneBit(8 * values.size() + 1)];
    values.forEach(
        (text, value) -> {
          char[] name = text.toCharArray();
          int bucket = bucket(name, 0, name.length);
          buckets[bucket] = new Entry<>(name, value, buckets[bucket]);
        });
  }

  /** A few characters tell most names apart. */
  private int bucket(char[] text, int start, int length) {
    return length == 0
        ? 0
        : (((length * 31 + text[start]) * 31 + text[start + length / 2]) * 31
                + text[start + length - 1])
            & (buckets.length - 1);
  }

  /** For a text as short as a name, this is quicker than {@code Arrays.equals}. */
  private static boolean matches(char[] name, char[] text, int start) {
    int difference = 0;
    for (int i = 0; i < name.length; i++) {
      difference |= name[i] ^ text[start + i];
    }
    return difference == 0;
  }

  /** Returns what a run of characters stands for, or null. */
  public @Nullable V find(char[] text, int start, int length) {
    for (Entry<V> each = buckets[bucket(text, start, length)]; each != null; each = each.next) {
      if (each.name.length == length && matches(each.name, text, start)) {
        return each.value;
      }
    }
    return null;
  }
}
