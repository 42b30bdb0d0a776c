package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a map: as an object if its keys are declared as strings, or else as an array of
 * pairs.
 */
final class MapCodec extends Codec {
  private final EntryCodec entry;
  private final boolean hasTextKeys;
  private final Function<@Nullable Object[], Object> maker;

  MapCodec(EntryCodec entry, boolean hasTextKeys, Function<@Nullable Object[], Object> maker) {
    this.entry = entry;
    this.hasTextKeys = hasTextKeys;
    this.maker = maker;
  }

  /** A comparator is code, and a container read back without it would find other keys. */
  static void requireNaturalOrder(@Nullable Comparator<?> order) {
    if (order != null
        && !order.equals(Comparator.naturalOrder())
        && !order.getClass().getName().equals("com.google.common.collect.NaturalOrdering")) {
      throw new Refusal("a comparator cannot be saved; use the natural order, or no sorting");
    }
  }

  /** A sorted container takes two keys for one if they compare alike, as 1.0 and 1.00 do. */
  static void requireAllKept(int kept, int given) {
    if (kept < given) {
      throw new Refusal("two elements or keys have the same place in the order");
    }
  }

  @Override
  boolean holdsNodes() {
    return entry.holdsNodes();
  }

  private boolean isObject(Map<?, ?> map, StreamReadConstraints limits) {
    // The limit on names counts bytes, of which a character has up to three.
    int longest = limits.getMaxNameLength() / 3;
    return hasTextKeys
        && map.keySet().stream()
            .allMatch(key -> key instanceof String text && text.length() <= longest);
  }

  @Override
  void scan(Object value, NodeTable table, int depth) {
    // An object has no array around each key and value.
    int around = isObject((Map<?, ?>) value, table.readLimits) ? depth : Format.inside(depth);
    for (Map.Entry<?, ?> each : ((Map<?, ?>) value).entrySet()) {
      entry.scan(each, table, around);
    }
  }

  @Override
  void write(@Nullable Object value, TreeWriter out, int depth) throws IOException {
    if (!(value instanceof Map<?, ?> map)) {
      out.generator.writeNull();
      return;
    }
    requireNaturalOrder(map instanceof SortedMap<?, ?> sorted ? sorted.comparator() : null);
    List<?> keys = Arrays.asList(map.keySet().toArray());
    double inKeys = 0;
    if (isObject(map, out.readLimits)) {
      writeObject(map, out, Format.inside(depth));
    } else {
      inKeys = writePairs(map, out, Format.inside(depth));
    }
    out.budget.requireDistinct(keys, inKeys);
  }

  private void writeObject(Map<?, ?> map, TreeWriter out, int inside) throws IOException {
    out.output.startObject(map);
    for (Map.Entry<?, ?> each : map.entrySet()) {
      String key = (String) each.getKey();
      try {
        out.output.name(key);
        entry.value().write(each.getValue(), out, inside);
      } catch (JacksonException | RuntimeException e) {
        throw Refusal.in(key, e);
      }
    }
    out.output.endObject();
  }

  private double writePairs(Map<?, ?> map, TreeWriter out, int inside) throws IOException {
    double inKeys = 0;
    int index = 0;
    out.output.startArray(map, map.size());
    for (Map.Entry<?, ?> each : map.entrySet()) {
      try {
        out.output.element();
        inKeys += entry.writePair(each, out, inside);
      } catch (JacksonException | RuntimeException e) {
        throw Refusal.at(index, e);
      }
      index++;
    }
    out.output.endArray();
    return inKeys;
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    if (in.isAtNull()) {
      return null;
    }
    boolean isObject = hasTextKeys && !in.parser.hasToken(JsonToken.START_ARRAY);
    int inside = Format.insideInput(depth);
    Collection<?> entries = isObject ? readObject(in, inside) : readPairs(in, inside);
    Map<?, ?> made = (Map<?, ?>) maker.apply(entries.toArray());
    requireAllKept(made.size(), entries.size());
    return made;
  }

  private Collection<?> readObject(TreeReader in, int inside) throws IOException {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (String key = in.firstName(); key != null; key = in.nextName()) {
      TreeReader.requireNew(!map.containsKey(key), key);
      try {
        in.parser.nextToken();
        map.put(key, entry.value().read(in, inside));
      } catch (JacksonException | RuntimeException e) {
        throw Refusal.in(key, e);
      }
    }
    return map.entrySet();
  }

  private Collection<?> readPairs(TreeReader in, int inside) throws IOException {
    in.require(JsonToken.START_ARRAY, "an array of pairs");
    List<Map.Entry<?, ?>> entries = new ArrayList<>();
    double inKeys = 0;
    try {
      while (in.parser.nextToken() != JsonToken.END_ARRAY) {
        inKeys += entry.readPair(in, inside, entries);
      }
    } catch (JacksonException | RuntimeException e) {
      throw Refusal.at(entries.size(), e);
    }
    in.budget.requireDistinct(entries.stream().map(Map.Entry::getKey).toList(), inKeys);
    return entries;
  }
}
