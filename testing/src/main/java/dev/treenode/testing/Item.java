package dev.treenode.testing;

import dev.treenode.grammar.ValueShape.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value in a tree, opened all the way down, with the measures by which it is reduced. */
final class Item {
  /** Fewer nodes come first, and then less and simpler data. */
  static final Comparator<Item> SMALLER_FIRST =
      Comparator.<Item>comparingDouble(item -> item.nodes)
          .thenComparingDouble(item -> item.complexity);

  static final Item[] NO_PARTS = {};

  final Form form;
  final @Nullable Object value;
  final Item[] parts;

  /** A shared subtree counts once for each path, which may be more than a long holds. */
  final double nodes;

  final double complexity;

  /** Is the same for equal values, and for others only by a chance of one in 2^64. */
  final long fingerprint;

  private final long number;

  /** Describes a value; {@code number} tells apart its class, or a whole value itself. */
  Item(Form form, @Nullable Object value, Item[] parts, long number) {
    this.form = form;
    this.value = value;
    this.parts = parts;
    double count = form.kind == Kind.NODE ? 1 : 0;
    double sum = value == null ? 0 : form.isWhole() ? 1 + Scalars.complexity(value) : 1;
    for (int i = 0; i < parts.length; i++) {
      if (!form.part(i).isMetadata()) {
        count += parts[i].nodes;
        sum += parts[i].complexity;
      }
    }
    nodes = count;
    complexity = sum;
    this.number = number;
    fingerprint = fingerprintWith(-1, 0);
  }

  /** Returns what the fingerprint would be if the part at an index had another. */
  long fingerprintWith(int index, long other) {
    long hash = mix(number + 0x9E3779B97F4A7C15L);
    boolean isOrdered = form.kind != Kind.SET && form.kind != Kind.MAP;
    for (int i = 0; i < parts.length; i++) {
      if (!form.part(i).isMetadata()) {
        hash = (isOrdered ? mix(hash) : hash) + (i == index ? other : parts[i].fingerprint);
      }
    }
    return mix(hash);
  }

  static long mix(long hash) {
    long mixed = (hash ^ (hash >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  boolean isSmallerThan(Item other) {
    return SMALLER_FIRST.compare(this, other) < 0;
  }

  /** Returns a list of the parts' values, which may be changed. */
  List<@Nullable Object> values() {
    List<@Nullable Object> values = new ArrayList<>(parts.length);
    for (Item part : parts) {
      values.add(part.value);
    }
    return values;
  }

  /** Returns this item and all below it, each once and after its parts. */
  List<Item> postOrder() {
    List<Item> order = new ArrayList<>();
    Set<Item> opened = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<Item> listed = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Item> stack = new ArrayDeque<>(List.of(this));
    while (!stack.isEmpty()) {
      Item item = stack.element();
      if (opened.add(item)) {
        for (int i = item.parts.length - 1; i >= 0; i--) {
          stack.push(item.parts[i]);
        }
      } else if (listed.add(stack.pop())) {
        order.add(item);
      }
    }
    return order;
  }
}
