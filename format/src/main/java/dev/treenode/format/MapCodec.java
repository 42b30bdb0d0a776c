package dev.treenode.format;

import dev.treenode.spi.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a map: as an object if its keys are declared as strings, or else as an array of
 * pairs. Any name may be a key, so a comparator is named in an object before the pairs.
 */
final class MapCodec extends Codec {
  private final EntryCodec entry;
  private final boolean hasTextKeys;
  private final Shape shape;
  private final Orders orders;
  private final int longestKey;

  MapCodec(Shape shape, EntryCodec entry, boolean hasTextKeys, Codecs codecs) {
    this.shape = shape;
    this.entry = entry;
    this.hasTextKeys = hasTextKeys;
    orders = codecs.registry.orders;
    // The limit on names counts bytes, of which a character has up to three.
    longestKey = codecs.mapper.longestName() / 3;
  }

  @Override
  boolean holdsNodes() {
    return entry.holdsNodes();
  }

  private boolean isObject(Map<?, ?> map) {
    return hasTextKeys && Orders.of(map) == null && map.keySet().stream().allMatch(this::isName);
  }

  private boolean isName(@Nullable Object key) {
    return key instanceof String text && text.length() <= longestKey && Format.isWellFormed(text);
  }

  @Override
  void scan(Object value, NodeTable table, int depth) {
    // An object has no array around each key and value.
    int around = isObject((Map<?, ?>) value) ? depth : Format.inside(depth);
    for (Map.Entry<?, ?> each : ((Map<?, ?>) value).entrySet()) {
      entry.scan(each, table, around);
    }
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    Map<?, ?> map = (Map<?, ?>) value;
    List<?> keys = Arrays.asList(map.keySet().toArray());
    double inKeys = 0;
    if (isObject(map)) {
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
        out.write(entry.value(), each.getValue(), inside);
      } catch (IOException | RuntimeException e) {
        throw Refusal.in(key, e);
      }
    }
    out.output.endObject();
  }

  private double writePairs(Map<?, ?> map, TreeWriter out, int inside) throws IOException {
    double inKeys = 0;
    int index = 0;
    Comparator<?> order = Orders.of(map);
    out.output.startArray(map, map.size() + (order == null ? 0 : 1));
    if (order != null) {
      orders.writeStart(order, out);
      out.output.endObject();
      index++;
    }
    for (Map.Entry<?, ?> each : map.entrySet()) {
      try {
        inKeys += entry.writePair(each, out, inside);
      } catch (IOException | RuntimeException e) {
        throw Refusal.at(index, e);
      }
      index++;
    }
    out.output.endArray();
    return inKeys;
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    boolean isObject = hasTextKeys && !in.is(Token.START_ARRAY);
    int inside = Format.insideInput(depth);
    return isObject
        ? Orders.build(shape, null, readObject(in, inside).toArray())
        : readPairs(in, inside);
  }

  private Collection<?> readObject(TreeReader in, int inside) throws IOException {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (String key = in.firstName(); key != null; key = in.nextName()) {
      TreeReader.requireNew(!map.containsKey(key), key);
      try {
        in.next();
        map.put(key, in.read(entry.value(), inside));
      } catch (IOException | RuntimeException e) {
        throw Refusal.in(key, e);
      }
    }
    return map.entrySet();
  }

  private Object readPairs(TreeReader in, int inside) throws IOException {
    in.require(Token.START_ARRAY, "an array of pairs");
    List<Map.Entry<?, ?>> entries = new ArrayList<>();
    double inKeys = 0;
    Comparator<?> order = null;
    int index = 0;
    try {
      for (; !in.nextIs(Token.END_ARRAY); index++) {
        if (index == 0 && in.is(Token.START_OBJECT)) {
          order = readOrder(in);
        } else {
          inKeys += entry.readPair(in, inside, entries);
        }
      }
    } catch (IOException | RuntimeException e) {
      throw Refusal.at(index, e);
    }
    in.budget.requireDistinct(entries.stream().map(Map.Entry::getKey).toList(), inKeys);
    return Orders.build(shape, order, entries.toArray());
  }

  private Comparator<?> readOrder(TreeReader in) throws IOException {
    Comparator<?> order = Format.ORDER.equals(in.nextName()) ? orders.read(in) : null;
    if (order == null || in.nextName() != null) {
      throw new Refusal("expected a pair, or an object with just an \"@order\"");
    }
    return order;
  }
}
