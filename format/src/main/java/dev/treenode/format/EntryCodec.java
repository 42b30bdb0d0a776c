package dev.treenode.format;

import java.io.IOException;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saves and loads a {@code Map.Entry}, as an array of its key and its value. */
final class EntryCodec extends Codec {
  private final Codec key;
  private final Codec value;

  EntryCodec(Codec key, Codec value) {
    this.key = key;
    this.value = value;
  }

  Codec value() {
    return value;
  }

  @Override
  boolean holdsNodes() {
    return key.holdsNodes() || value.holdsNodes();
  }

  @Override
  void scan(Object given, NodeTable table, int depth) {
    Map.Entry<?, ?> entry = (Map.Entry<?, ?>) given;
    table.scan(key, entry.getKey(), Format.inside(depth));
    table.scan(value, entry.getValue(), Format.inside(depth));
  }

  @Override
  void write(Object given, TreeWriter out, int depth) throws IOException {
    writePair((Map.Entry<?, ?>) given, out, depth);
  }

  /** Writes an entry, and returns the number of nodes in its key. */
  double writePair(Map.Entry<?, ?> entry, TreeWriter out, int depth) throws IOException {
    int side = 0;
    try {
      double before = out.budget.nodes;
      out.output.startArray(entry, 2);
      out.write(key, entry.getKey(), Format.inside(depth));
      double inKey = out.budget.nodes - before;
      side++;
      out.write(value, entry.getValue(), Format.inside(depth));
      out.output.endArray();
      return inKey;
    } catch (IOException | RuntimeException e) {
      throw Refusal.at(side, e);
    }
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    List<Map.Entry<?, ?>> one = new ArrayList<>(1);
    readPair(in, depth, one);
    return one.get(0);
  }

  /** Adds the next entry to a list, and returns the number of nodes in its key. */
  double readPair(TreeReader in, int depth, List<Map.Entry<?, ?>> entries) throws IOException {
    in.require(Token.START_ARRAY, "an array of a key and a value");
    double before = in.budget.nodes;
    Object first = readSide(0, key, in, depth);
    double inKey = in.budget.nodes - before;
    Object second = readSide(1, value, in, depth);
    in.next();
    in.require(Token.END_ARRAY, "nothing after the key and the value");
    entries.add(new AbstractMap.SimpleImmutableEntry<>(first, second));
    return inKey;
  }

  private static @Nullable Object readSide(int side, Codec codec, TreeReader in, int depth)
      throws IOException {
    try {
      if (in.nextIs(Token.END_ARRAY)) {
        throw in.unexpected(side == 0 ? "a key" : "a value");
      }
      return in.read(codec, Format.insideInput(depth));
    } catch (IOException | RuntimeException e) {
      throw Refusal.at(side, e);
    }
  }
}
