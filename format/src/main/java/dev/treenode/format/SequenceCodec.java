package dev.treenode.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Saves and loads a list, an array or the elements of a set, as an array. */
final class SequenceCodec extends Codec {
  private static final Object[] NONE = {};

  private final Codec element;
  private final boolean isSet;
  private final Function<@Nullable Object[], Object> maker;

  SequenceCodec(Codec element, boolean isSet, Function<@Nullable Object[], Object> maker) {
    this.element = element;
    this.isSet = isSet;
    this.maker = maker;
  }

  private static List<?> elements(Object value) {
    if (value instanceof List<?> list && (list.size() < 8 || list instanceof RandomAccess)) {
      return list;
    }
    return Arrays.asList(value instanceof Collection<?> all ? all.toArray() : (Object[]) value);
  }

  @Override
  boolean holdsNodes() {
    return element.holdsNodes();
  }

  @Override
  void scan(Object value, NodeTable table, int depth) {
    List<?> elements = elements(value);
    int inside = Format.inside(depth);
    for (int i = 0, size = elements.size(); i < size; i++) {
      table.scan(element, elements.get(i), inside);
    }
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    List<?> elements = elements(value);
    int size = elements.size();
    int inside = Format.inside(depth);
    double before = out.budget.nodes;
    out.output.startArray(value, size);
    for (int i = 0; i < size; i++) {
      try {
        out.write(element, elements.get(i), inside);
      } catch (IOException | RuntimeException e) {
        throw Refusal.at(i, e);
      }
    }
    out.output.endArray();
    if (isSet) {
      out.budget.requireDistinct(elements, out.budget.nodes - before);
    }
  }

  @Override
  Object read(TreeReader in, int depth) throws IOException {
    in.require(Token.START_ARRAY, "an array");
    int inside = Format.insideInput(depth);
    double before = in.budget.nodes;
    @Nullable Object[] elements = NONE;
    int size = 0;
    try {
      for (; !in.nextIs(Token.END_ARRAY); size++) {
        if (size == elements.length) {
          elements = Arrays.copyOf(elements, 2 * size + 1);
        }
        elements[size] = in.read(element, inside);
      }
    } catch (IOException | RuntimeException e) {
      throw Refusal.at(size, e);
    }
    elements = size == elements.length ? elements : Arrays.copyOf(elements, size);
    if (isSet) {
      in.budget.requireDistinct(Arrays.asList(elements), in.budget.nodes - before);
    }
    return maker.apply(elements);
  }
}
