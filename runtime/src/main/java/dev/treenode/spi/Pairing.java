package dev.treenode.spi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Pairs the parts of two sets or two maps, whose order does not count in equality. */
final class Pairing {
  private final Shape part;
  private final Shape key;
  private final UnaryOperator<@Nullable Object> keyOf;

  /** Pairs parts of one shape by their keys, which in a set are the parts themselves. */
  Pairing(Shape part, Shape key, UnaryOperator<@Nullable Object> keyOf) {
    this.part = part;
    this.key = key;
    this.keyOf = keyOf;
  }

  /**
   * Returns {@code others} in the order of {@code parts}, or null if their keys differ. A sorted
   * container's comparator is never asked.
   */
  @Nullable List<?> lineUp(List<?> parts, List<?> others) {
    // The user's equals is quick for plain data, but on a node it recurses and counts metadata.
    List<?> byEquals = key instanceof DataShape ? byEquals(parts, others) : null;
    return byEquals == null ? byStructure(parts, others) : byEquals;
  }

  private @Nullable List<?> byEquals(List<?> parts, List<?> others) {
    Map<Object, Integer> positions = new HashMap<>();
    for (int i = 0; i < others.size(); i++) {
      positions.put(keyOf.apply(others.get(i)), i);
    }
    List<Object> linedUp = new ArrayList<>(parts.size());
    for (Object each : parts) {
      Integer position = positions.remove(keyOf.apply(each));
      if (position == null) {
        return null;
      }
      linedUp.add(others.get(position));
    }
    return linedUp;
  }

  /** Whole subtrees are read only where their tops are alike, so nested sets stay linear. */
  private @Nullable List<?> byStructure(List<?> parts, List<?> others) {
    Map<Long, List<Object>> byTop = new HashMap<>();
    // Candidates are taken from the end, and parts that differ only in metadata must pair in order.
    for (int i = others.size() - 1; i >= 0; i--) {
      Object each = others.get(i);
      byTop.computeIfAbsent(top(each), hash -> new ArrayList<>(1)).add(each);
    }
    Map<Integer, List<Object>> byWhole = new HashMap<>();
    for (List<Object> alike : byTop.values()) {
      for (int i = 0; alike.size() > 1 && i < alike.size(); i++) {
        Object each = alike.get(i);
        byWhole.computeIfAbsent(Hasher.of(part, each), hash -> new ArrayList<>(1)).add(each);
      }
    }
    List<Object> linedUp = new ArrayList<>(parts.size());
    for (Object each : parts) {
      List<Object> candidates = byTop.getOrDefault(top(each), List.of());
      if (candidates.size() > 1) {
        candidates = byWhole.getOrDefault(Hasher.of(part, each), List.of());
      }
      // The last candidate is left for the caller to compare.
      int match = candidates.size() - 1;
      while (match > 0 && !Comparison.equal(part, each, candidates.get(match))) {
        match--;
      }
      if (match < 0) {
        return null;
      }
      linedUp.add(candidates.remove(match));
    }
    return linedUp;
  }

  private long top(@Nullable Object each) {
    return Hasher.ofTop(key, keyOf.apply(each));
  }
}
